#include "BenchCData.h"

#include <string.h>

#pragma clang diagnostic ignored "-Wc23-extensions"

static const struct {
  const char *name;
  const unsigned char *text;
} files[] = {
  {"frames.txt", (const unsigned char[]){
#embed "Files/frames.txt"
  , 0}},
  {"page.scene.json", (const unsigned char[]){
#embed "Files/page.scene.json"
  , 0}},
  {"frames.js", (const unsigned char[]){
#embed "../BenchHarness/BrowserReferee/frames.js"
  , 0}},
  {"elements.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/elements.js"
  , 0}},
  {"preparation.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/preparation.js"
  , 0}},
  {"styles.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/styles.js"
  , 0}},
  {"line_metrics.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/line_metrics.js"
  , 0}},
  {"words.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/words.js"
  , 0}},
  {"runs.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/runs.js"
  , 0}},
  {"leaves.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/leaves.js"
  , 0}},
  {"placement.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/placement.js"
  , 0}},
  {"boxes.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/boxes.js"
  , 0}},
  {"cells.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/cells.js"
  , 0}},
  {"restoration.js", (const unsigned char[]){
#embed "../BenchHarness/PageImport/Script/restoration.js"
  , 0}},
  {"recorder.js", (const unsigned char[]){
#embed "../BenchHarness/PageRecording/recorder.js"
  , 0}},
  {"Box.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/Box.swift.txt"
  , 0}},
  {"Cargo.toml.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/Cargo.toml.txt"
  , 0}},
  {"EngineTests.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/EngineTests.swift.txt"
  , 0}},
  {"Makefile.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/Makefile.txt"
  , 0}},
  {"Package.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/Package.swift.txt"
  , 0}},
  {"StackEngine.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/StackEngine.swift.txt"
  , 0}},
  {"engine.c.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/engine.c.txt"
  , 0}},
  {"lib.rs.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/lib.rs.txt"
  , 0}},
  {"main.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/main.swift.txt"
  , 0}},
  {"tree.rs.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/Templates/tree.rs.txt"
  , 0}},
  {"AppMain.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/AppMain.swift.txt"
  , 0}},
  {"AppPackage.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/AppPackage.swift.txt"
  , 0}},
  {"Benchmarks.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/Benchmarks.swift.txt"
  , 0}},
  {"LayoutTests.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/LayoutTests.swift.txt"
  , 0}},
  {"Post.swift.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/Post.swift.txt"
  , 0}},
  {"gitignore.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/gitignore.txt"
  , 0}},
  {"post.json.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/post.json.txt"
  , 0}},
  {"workflow.yml.txt", (const unsigned char[]){
#embed "../BenchCommands/Scaffold/AppTemplates/workflow.yml.txt"
  , 0}},
  {"layoutbench_plugin.h", (const unsigned char[]){
#embed "../Engines/CLayoutPlugin/include/layoutbench_plugin.h"
  , 0}},
  {"mod.rs", (const unsigned char[]){
#embed "../../Plugins/RustBindings/mod.rs"
  , 0}},
  {"data.rs", (const unsigned char[]){
#embed "../../Plugins/RustBindings/data.rs"
  , 0}},
  {"replay.rs", (const unsigned char[]){
#embed "../../Plugins/RustBindings/replay.rs"
  , 0}},
  {"style.rs", (const unsigned char[]){
#embed "../../Plugins/RustBindings/style.rs"
  , 0}},
};

const char *bench_embedded_file(const char *name) {
  for (size_t index = 0; index < sizeof files / sizeof *files; index++) {
    if (strcmp(files[index].name, name) == 0) return (const char *)files[index].text;
  }
  return NULL;
}
