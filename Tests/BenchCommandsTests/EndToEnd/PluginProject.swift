import BenchTestSupport
import Foundation
import Testing

/// A folder with a C engine that tests change and build, and a scene for it. It can be a git repository too.
struct PluginProject {
  static let spinning = "for (volatile int i = 0; i < 300000; i++)"
  static let leaking = "static void *volatile kept; kept = malloc(24)"

  let bench: Bench
  /// With a threshold for time that no busy machine reaches.
  let selection: [String]
  let buildCommand: String

  init() throws {
    bench = try Bench()
    try FileManager.default.createDirectory(atPath: bench.path("project"), withIntermediateDirectories: true)
    try bench.write("project/.gitignore", "*.so\n")
    try bench.write(
      "boxes.json",
      """
      {"name": "boxes", "cells": [
        {"kind": "column", "width": "fill", "children": [{"kind": "box", "width": "fill", "height": 10}]},
        {"kind": "column", "width": "fill", "children": [{"kind": "box", "width": "fill", "height": 20}]}]}
      """)
    selection = [
      "--allow-debug", "--timeout", "120", "--scene", bench.path("boxes.json"), "--phase", "total,resize",
    ]
    let folders = ["Sources/Engines/CLayoutPlugin/include", "Tests/Helpers/TestPlugins"]
    buildCommand =
      "clang -O2 -g -fno-builtin -shared -fPIC engine.c -lm -o engine.so "
      + folders.map { "-I'\(packageRoot.path)/\($0)'" }.joined(separator: " ")
  }

  /// `functions` start on line 3.
  func write(onLayout statement: String = "", functions: String = "") throws {
    try bench.write(
      "project/engine.c",
      """
      #include <math.h>
      #include <stdlib.h>
      \(functions)
      #define ON_LAYOUT \(statement)
      #include "stack.c"
      """)
  }

  /// Builds the engine as it is written, and returns the path of a copy.
  func library(onLayout statement: String = "", functions: String = "") throws -> String {
    try write(onLayout: statement, functions: functions)
    let path = bench.path("\(UUID().uuidString).so")
    try TestPlugin.run(["sh", "-c", buildCommand], in: bench.folder.appendingPathComponent("project"))
    try FileManager.default.moveItem(atPath: bench.path("project/engine.so"), toPath: path)
    return path
  }

  /// A gate of two builds, each with a statement that runs in every layout.
  func gate(base: String = "", head: String, _ words: [String] = []) throws -> Bench.Outcome {
    try run(
      [
        "gate", "--base", library(onLayout: base), "--plugin", library(onLayout: head), "--threshold", "400%",
        "--no-instructions",
      ] + words)
  }

  func run(_ words: [String], in folder: String = "project") throws -> Bench.Outcome {
    try bench.run(
      ["-C", folder, Bench.layoutbench] + words.prefix(1) + selection + words.dropFirst(), executable: "env")
  }

  @discardableResult
  func git(_ words: String..., in folder: String = "project") throws -> String {
    try bench.git(words, in: folder)
  }

  /// Returns the commit's hash.
  @discardableResult
  func commit(in folder: String = "project") throws -> String {
    try git("add", "--all", in: folder)
    try git("commit", "--quiet", "--allow-empty", "--message", "change", in: folder)
    return try git("rev-parse", "HEAD", in: folder).trimmingCharacters(in: .newlines)
  }

  /// All that a user would see of a change to their work.
  func state(of folder: String = "project") throws -> String {
    try git("status", "--porcelain=v2", "--branch", in: folder) + git("show-ref", in: folder)
      + git("diff", in: folder)
  }
}

extension Bench {
  /// Runs a git command that must succeed, and returns what it printed.
  @discardableResult
  func git(_ words: [String], in folder: String) throws -> String {
    let settings = [
      "user.name=test", "user.email=test@example.com", "commit.gpgsign=false", "protocol.file.allow=always",
    ]
    let outcome = try run(["-C", folder] + settings.flatMap { ["-c", $0] } + words, executable: "git")
    try #require(outcome.code == 0, "git \(words): \(outcome.errors)")
    return outcome.output
  }
}
