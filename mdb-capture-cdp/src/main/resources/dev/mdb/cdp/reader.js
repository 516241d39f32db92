// Functions for reading a page. The file is one expression, so that a call can be appended to it.
({
  // The document, its open shadow roots and its same-origin frames.
  *roots(root = document) {
    yield root;
    for (const element of root.querySelectorAll('*')) {
      const inner = element.shadowRoot ?? element.contentDocument;
      if (inner?.querySelectorAll) yield* this.roots(inner);
    }
  },

  firstInvalid(selectors) {
    return selectors.find(selector => {
      try {
        new DocumentFragment().querySelector(selector);
        return false;
      } catch {
        return true;
      }
    });
  },

  // Returns [true] for a page with too many elements, [a selector] if that one is invalid, or else [false, the elements
  // that match, and for each a bit for every list of selectors that it matches].
  survey(lists, maxElements, ours) {
    const invalid = this.firstInvalid(lists.flat());
    if (invalid !== undefined) return [invalid];
    if (Document.prototype.getElementsByTagName.call(document, '*').length > maxElements) return [true];
    if (ours) globalThis.mdbScroll?.finish();
    const roots = [...this.roots()];
    if (roots.reduce((count, root) => count + root.querySelectorAll('*').length, 0) > maxElements) return [true];
    if (ours) this.comeToRest(roots);
    const matches = selectors => roots.flatMap(root => selectors.flatMap(one => [...root.querySelectorAll(one)]));
    const marked = new Map();
    lists.forEach((selectors, i) => matches(selectors).forEach(found => marked.set(found, marked.get(found) | (1 << i))));
    return [false, [...marked.keys()], [...marked.values()]];
  },

  exists(selector) {
    for (const root of this.roots()) if (root.querySelector(selector)) return true;
    return false;
  },

  // Text that is fading in would be read as invisible, and differently each time.
  comeToRest(roots) {
    scrollTo({left: 0, top: 0, behavior: 'instant'});
    for (const animation of roots.flatMap(root => root.getAnimations())) {
      const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate !== 0;
      if (!ends) animation.cancel();
      else if (animation.playState === 'running') animation.finish();
    }
  },

  // Only "auto" is overridden: a rule for every element would also open details and hidden=until-found.
  renderSkipped() {
    const skipped = [...this.roots()]
      .flatMap(root => [...root.querySelectorAll('*')])
      .filter(element => element.style && getComputedStyle(element).contentVisibility === 'auto');
    globalThis.mdbSkipped = skipped.map(element => [element, element.hasAttribute('style') && element.style.cssText]);
    for (const element of skipped) element.style.setProperty('content-visibility', 'visible', 'important');
  },

  restoreSkipped() {
    for (const [element, style] of globalThis.mdbSkipped ?? []) {
      element.style.cssText = style || '';
      if (style === false && element.hasAttribute('style')) element.removeAttribute('style');
    }
    globalThis.mdbSkipped = [];
  },
})
