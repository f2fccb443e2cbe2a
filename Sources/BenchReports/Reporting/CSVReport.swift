/// One row for each phase of each case. A field is empty when its value is unavailable.
enum CSVReport {
  static func text(for data: ReportData) -> String {
    let header: [String] = CaseRow.columns.map(\.name)
    let rows: [[String]] = data.allRuns.map(data.only).flatMap(CaseRow.all).map { row in
      CaseRow.columns.map { $0.field(row).csv }
    }
    return ([header] + rows).map { $0.joined(separator: ",") + "\n" }.joined()
  }
}
