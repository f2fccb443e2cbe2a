// The engine `yoga`. build-peers.sh defines PEER_VERSION and PEER_ORIGIN.
#include "forest.hpp"
#include "tree.hpp"

const LBPlugin* layoutbench_plugin(void) {
  LBEngine engine{};
  engine.name = "yoga";
  engine.features = "kind.flex key.rtl key.viewport-height css.static css.contents edit.replay" LB_FEATURES_EDITS;
  engine.summary = "React Native's flexbox: Yoga, by Meta";
  engine.version = PEER_VERSION;
  engine.origin = PEER_ORIGIN;
  return layoutbench::pluginOf(layoutbench::Forest<layoutbench::yoga::Tree>::engine(engine));
}
