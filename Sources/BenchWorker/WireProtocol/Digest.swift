import BenchSupport

package typealias Digest = BenchSupport.Digest
