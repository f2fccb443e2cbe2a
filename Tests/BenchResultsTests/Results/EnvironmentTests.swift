import BenchResults
import Testing

@Suite struct EnvironmentTests {
  @Test(arguments: [(nil, 8), (0.5, 1), (2.5, 2), (4, 4), (1e15, 8)] as [(Double?, Int)])
  func aQuotaLimitsTheUsableCores(quota: Double?, usable: Int) {
    var environment = Environment()
    (environment.cores, environment.cpuQuota) = (8, quota)
    #expect(environment.usableCores == usable)
  }
}
