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

  matches(selectors) {
    const found = [...this.roots()].flatMap(root => selectors.flatMap(one => [...root.querySelectorAll(one)]));
    return [...new Set(found)];
  },

  exists(selector) {
    for (const root of this.roots()) if (root.querySelector(selector)) return true;
    return false;
  },

  countElements() {
    return Document.prototype.getElementsByTagName.call(document, '*').length;
  },

  // The window, or in a layout that fills the window, the largest panel that scrolls.
  scroller() {
    const overflows = element => element.scrollHeight > element.clientHeight + 1;
    const page = document.scrollingElement ?? document.documentElement;
    if (!page || overflows(page)) return page;
    const area = element => element.clientWidth * element.clientHeight;
    return [...document.querySelectorAll('*')]
      .filter(element => overflows(element) && /auto|scroll/.test(getComputedStyle(element).overflowY))
      .sort((a, b) => area(b) - area(a))[0] ?? page;
  },

  scrollOn() {
    const scroller = this.scroller();
    if (!scroller) return {moved: false};
    const before = scroller.scrollTop;
    scroller.scrollBy({top: scroller.clientHeight, behavior: 'instant'});
    return {moved: scroller.scrollTop > before, height: scroller.scrollHeight};
  },

  // Text that is fading in would be read as invisible, and differently each time.
  comeToRest(scrolled) {
    if (scrolled) this.scroller()?.scrollTo({top: 0, behavior: 'instant'});
    scrollTo({left: 0, top: 0, behavior: 'instant'});
    for (const animation of [...this.roots()].flatMap(root => root.getAnimations())) {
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
