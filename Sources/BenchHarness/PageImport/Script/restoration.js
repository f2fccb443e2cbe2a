/* exported describeStep, endAnimations */
// Describes a page that goes on running afterwards, and so takes back all that measuring did to it.

// Lets the page hear that its transitions have ended, before it is measured.
const endAnimations = () => String(finishAnimations().length);

function describeStep() {
  const observer = new MutationObserver(() => {}), selection = document.getSelection();
  const ends = () => [selection.anchorNode, selection.anchorOffset, selection.focusNode, selection.focusOffset];
  const selected = ends();
  for (const root of treeRoots()) observer.observe(root, { subtree: true, childList: true, attributeOldValue: true });
  const description = describePage(true), mutations = observer.takeRecords();
  observer.disconnect();
  mutations.reverse().forEach(takeBack);
  restorers.animations.forEach(restore => restore());
  // Styles are brought up to date before the first sheet goes, because that one keeps transitions from starting.
  for (const restore of restorers.sheets.reverse()) {
    rectOf(html);
    restore();
  }
  restorers.scrolls.forEach(restore => restore());
  if (selected[0] && ends().some((end, index) => end !== selected[index])) selection.setBaseAndExtent(...selected);
  window.dispatchEvent(new Event("layoutbench-measured"));
  return description;
}

function takeBack({ type, target, attributeName, oldValue, addedNodes, removedNodes, nextSibling }) {
  if (type == "childList") {
    for (const node of addedNodes) target.removeChild(node);
    for (const node of removedNodes) target.insertBefore(node, nextSibling);
  } else if (oldValue == null) {
    // Chromium writes a changed style into its attribute only when that is read, which would bring it back.
    if (target.getAttribute(attributeName) != null) target.removeAttribute(attributeName);
  } else {
    // A page's content security policy may keep the attribute from setting the style.
    if (attributeName == "style") target.style.cssText = oldValue;
    target.setAttribute(attributeName, oldValue);
  }
}
