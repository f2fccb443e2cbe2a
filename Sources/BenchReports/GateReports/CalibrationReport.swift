import BenchResults
import BenchSupport

/// What `calibrate` found: how often the gate raises a false alarm on this machine, and which slowdowns it detects.
package enum CalibrationReport {
  private struct JSON: Encodable {
    enum CodingKeys: String, CodingKey {
      case format, version, trials, detected, series
      case falseAlarms = "false_alarms"
      case secondsToDetect = "seconds_to_detect"
      case threshold = "threshold_percent"
      case smallestThreshold = "smallest_threshold_percent"
    }

    let format: String = "layoutbench-calibration"
    let version: Int = 1
    /// The number of comparisons of identical builds.
    let trials: Int
    let falseAlarms: Int
    /// For each percentage of extra work, the share of trials that detected it.
    let detected: [String: Double]
    let secondsToDetect: [String: [Field]]
    let threshold: Field
    let smallestThreshold: Field
    let series: [[String: Field]]
  }

  package static func text(for calibration: Calibration, width: Int? = nil, color: Bool) -> String {
    let rows: [[Table.Cell]] = ([calibration.identical] + calibration.slowed).map { series in
      [
        series.extraWork > 0 ? "+" + Format.typedPercent(series.extraWork) : "none",
        series.measuredWork.map { ($0 < 0 ? "" : "+") + Format.plain($0 * 100) + "%" } ?? Format.unavailable,
        Format.count(series.trials.count), Format.count(series.count(of: .regressed)),
        Format.percent(series.alarmRate),
        Format.count(series.count(of: .inconclusive)), Format.time(series.usualSeconds * 1e9),
        Format.time(series.mostSeconds * 1e9),
      ].map { Table.Cell($0) }
    }
    let titles: [String] = ["measured", "trials", "regressed", "rate", "inconclusive", "median", "longest"]
    let table: Table = Table(columns: [.text("extra work")] + titles.map(Table.Column.number), rows: rows)
    let alarms: Int = calibration.identical.count(of: .regressed)
    let lines: [String] =
      table.terminalLines(width: width ?? 100, color: color) + [
        "",
        "At --threshold \(Format.typedPercent(calibration.threshold)): \(Format.count(alarms, "false alarm")) in "
          + "\(Format.count(calibration.identical.trials.count, "trial")) on identical builds.",
        "The smallest threshold to use, going by this machine's noise: "
          + (calibration.smallestThreshold.map(Format.typedPercent) ?? Format.unavailable) + ".",
      ]
    return lines.joined(separator: "\n") + "\n"
  }

  package static func json(for calibration: Calibration) throws -> String {
    func byPercent<Value>(_ value: (Calibration.Series) -> Value) -> [String: Value] {
      calibration.slowed.reduce(into: [:]) { $0[Format.plain($1.extraWork * 100, places: 3)] = value($1) }
    }
    return try JSON(
      trials: calibration.identical.trials.count, falseAlarms: calibration.identical.count(of: .regressed),
      detected: byPercent(\.alarmRate),
      secondsToDetect: byPercent { $0.secondsToAlarm.map { Field($0, places: 2) } },
      threshold: percent(calibration.threshold), smallestThreshold: percent(calibration.smallestThreshold),
      series: ([calibration.identical] + calibration.slowed).map { series in
        [
          "extra_percent": percent(series.extraWork), "measured_percent": percent(series.measuredWork),
          "trials": Field(series.trials.count), "regressed": Field(series.count(of: .regressed)),
          "inconclusive": Field(series.count(of: .inconclusive)),
          "median_seconds": Field(series.usualSeconds, places: 2),
          "longest_seconds": Field(series.mostSeconds, places: 2),
        ]
      }
    ).jsonText()
  }

  private static func percent(_ share: Double?) -> Field { Field(share.map { $0 * 100 }, places: 3) }
}
