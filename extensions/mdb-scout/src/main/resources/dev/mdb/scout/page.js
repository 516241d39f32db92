// Runs in an isolated world of each frame, which shares the page's DOM and none of its variables.
(globalThis.scout ??= (() => {
  const FIELDS = 'input:not([type=hidden]), textarea, select, [contenteditable]:not([contenteditable=false])';
  const BUTTONS = 'button, summary, input[type=submit], input[type=button], input[type=reset], input[type=image], ' +
    '[onclick], [role=button], [role=tab], [role=menuitem], [role=option], [role=checkbox], [role=radio], ' +
    '[role=switch], [role=combobox]';
  const CONTROLS = `${FIELDS}, ${BUTTONS}, a[href], [role=link]`;
  const NOT_TYPED = /^(submit|button|reset|image|checkbox|radio|file)$/;
  const PICKED = /^(date|time|datetime-local|month|week|color|range)$/;
  const closedRoots = new Map();
  const tidy = text => (text ?? '').replace(/\s+/g, ' ').trim();

  function roots() {
    const found = [document];
    for (const root of found) {
      for (const element of root.querySelectorAll('*')) {
        const inner = element.shadowRoot ?? closedRoots.get(element);
        if (inner) found.push(inner);
      }
    }
    return found;
  }
  const all = selector => roots().flatMap(root => [...root.querySelectorAll(selector)]);

  function isVisible(element) {
    const box = element.getBoundingClientRect();
    // Text for screen readers is often put far off the page.
    const offPage = box.right + scrollX < -900 && getComputedStyle(element).direction === 'ltr';
    return box.width > 0 && box.height > 0 && !offPage && element.checkVisibility({visibilityProperty: true});
  }

  // A label may hold its control, whose options are no part of its words.
  const wordsOf = label => [...label.childNodes]
    .filter(node => !node.matches?.(FIELDS)).map(node => node.textContent).join('');

  function names(element) {
    const attribute = name => element.getAttribute(name);
    const isButton = element.matches('input') && /^(submit|button|reset)$/.test(element.type);
    const labelledBy = (attribute('aria-labelledby') ?? '').split(' ')
      .map(id => element.getRootNode().getElementById(id)?.textContent ?? '').join(' ');
    return [
      isButton ? element.value : element.matches(FIELDS) ? '' : element.innerText || element.textContent,
      ...[...element.labels ?? []].map(wordsOf), attribute('aria-label'), labelledBy, attribute('placeholder'),
      attribute('title'), attribute('alt'), element.querySelector('img[alt]')?.alt,
      ...(element.matches(FIELDS) ? [attribute('name'), element.id] : []),
    ].map(tidy).filter(Boolean);
  }

  function bySelector(target) {
    if (target.startsWith('css=')) return all(target.slice(4));
    if (!/^(xpath=|\(?\/\/)/.test(target)) return null;
    const found = document.evaluate(target.replace(/^xpath=/, ''), document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({length: found.snapshotLength}, (_, i) => found.snapshotItem(i))
      .map(node => node instanceof Element ? node : node.parentElement).filter(Boolean);
  }

  const isTyped = element => element.matches(FIELDS) && !element.matches('select') && !NOT_TYPED.test(element.type ?? '');
  const SUITS = {
    fill: isTyped,
    select: element => element.matches('select'),
    upload: element => element.matches('input[type=file]'),
  };

  // Higher is better: the whole text before a part of it, then a control before plain text.
  function* candidates(target, purpose) {
    const suits = SUITS[purpose];
    const selected = bySelector(target);
    if (selected) {
      for (const element of selected) yield [element, 9];
      return;
    }
    const wanted = tidy(target).toLowerCase();
    const grade = texts => Math.max(0, ...texts.map(text =>
      text === tidy(target) ? 7 : text.toLowerCase() === wanted ? 5 : text.toLowerCase().includes(wanted) ? 1 : 0));
    for (const element of all(CONTROLS).filter(suits ?? Boolean)) {
      const score = wanted ? grade(names(element)) : element.matches(':focus') ? 2 : 1;
      if (score) yield [element, score + (element.matches(BUTTONS) ? 1.5 : 1)];
    }
    if (suits) return;
    const holds = element => tidy(element.textContent).toLowerCase().includes(wanted);
    const walk = roots().flatMap(root => [...root.children]).filter(holds);
    for (const element of walk) {
      const inner = [...element.children].filter(child => !child.matches('head, script, style') && holds(child));
      walk.push(...inner);
      if (!inner.length) yield [element, grade([tidy(element.innerText)])];
    }
  }

  function selectorOf(element) {
    const root = element.getRootNode();
    const steps = [];
    for (let at = element; at; at = at.parentElement) {
      const name = at.getAttribute('name');
      const own = [at.getAttribute('id') && '#' + CSS.escape(at.getAttribute('id')),
        name && `${at.localName}[name="${CSS.escape(name)}"]`]
        .find(selector => selector && root.querySelectorAll(selector).length === 1);
      const twins = [...at.parentNode.children].filter(other => other.localName === at.localName);
      steps.unshift(own ?? CSS.escape(at.localName) + (twins.length > 1 ? `:nth-of-type(${twins.indexOf(at) + 1})` : ''));
      if (own) break;
    }
    return steps.join('>');
  }

  function announce(element) {
    element.dispatchEvent(new Event('input', {bubbles: true, composed: true}));
    element.dispatchEvent(new Event('change', {bubbles: true}));
  }

  let changes = 0;
  const changeCounter = new MutationObserver(() => changes++);
  let titleKeeper = null;
  let madeTitle = false;

  return {
    found: null,

    // Returns how well the best match fits, 0 for none, or -1 if all that match are hidden.
    find(target, purpose) {
      let best = 0;
      for (let [element, score] of candidates(target, purpose)) {
        if (!score) continue;
        // A styled checkbox hides its input and shows its label.
        if (purpose === 'click' && !isVisible(element)) element = [...element.labels ?? []].find(isVisible) ?? element;
        if (purpose !== 'upload' && !isVisible(element)) score = -1;
        if (best === 0 || score > best) [best, this.found] = [score, element];
      }
      return best;
    },

    addClosedRoot(node) {
      const root = node.getRootNode();
      if (root.host) closedRoots.set(root.host, root);
    },

    // Returns why the pointer, which is over the element's middle, would not reach it.
    obstacle(element) {
      if (element.closest(':disabled, [aria-disabled=true]')) return 'is disabled';
      if ((element.closest(CONTROLS) ?? element).matches(':hover') || element.matches(':hover')) return '';
      const cover = all(':hover').pop();
      return 'is covered' + (cover ? ' by ' + selectorOf(cover) : '');
    },

    // Nothing tells of these until the server has answered.
    leavesQuietly: element => !!element.closest('a[download], a[target=_blank]'),

    // Selects a field's content, so that typing replaces it. Pickers take no typing, and are set here.
    beginFill(element, text) {
      if (!isTyped(element) && !element.isContentEditable) return 'is no text field';
      if (element.readOnly) return 'is read-only';
      element.focus();
      if (PICKED.test(element.type ?? '')) {
        element.value = text;
        announce(element);
        return element.value === text ? 'set' : 'does not take this value';
      }
      if (element.select) element.select(); else getSelection().selectAllChildren(element);
      return '';
    },

    choose(element, wanted) {
      if (!element.matches('select')) return 'custom';
      if (element.disabled) return 'is disabled';
      const options = [...element.options].filter(option => !option.disabled);
      const option = options.find(option => tidy(option.label).toLowerCase() === tidy(wanted).toLowerCase()) ??
        options.find(option => option.value === wanted);
      if (!option) return 'has no such option, only ' + options.slice(0, 30).map(option => tidy(option.label)).join(', ');
      element.focus();
      option.selected = true;
      announce(element);
      return '';
    },

    facts() {
      const rank = element => element.matches(BUTTONS) ? 1 : element.matches(FIELDS) ? 0 : 2;
      const controls = all(CONTROLS).sort((a, b) => rank(a) - rank(b)).slice(0, 500).map(element => ({
        role: element.getAttribute('role') ?? (element.matches('a') ? 'link' : element.matches('input') ? element.type : element.localName),
        label: (names(element)[0] ?? '').slice(0, 80),
        selector: selectorOf(element),
        visible: isVisible(element),
        enabled: !element.matches(':disabled'),
      }));
      return {controls, text: tidy(this.text())};
    },

    text: () => roots().flatMap(root => root === document ? [document.body] : [...root.children].filter(isVisible))
      .map(element => element?.innerText ?? '').join('\n'),

    passwordNames: () => all('input[type=password]').flatMap(field => [field.name, field.id]).filter(Boolean),

    // Returns a value that differs whenever the document has changed.
    version() {
      changeCounter.observe(document.body ?? document, {subtree: true, childList: true, characterData: true, attributes: true});
      return `${performance.timeOrigin} ${changes} ${scrollX} ${scrollY}`;
    },

    mark(prefix) {
      if (titleKeeper || !document.head) return;
      const apply = () => {
        if (document.title.startsWith(prefix.trim())) return;
        madeTitle = !document.querySelector('title');
        // A page that builds on its own title carries the mark into the middle.
        document.title = prefix + document.title.replace(prefix, '');
      };
      apply();
      titleKeeper = new MutationObserver(apply);
      titleKeeper.observe(document.head, {subtree: true, childList: true, characterData: true});
    },

    unmark(prefix) {
      if (!titleKeeper) return;
      titleKeeper.disconnect();
      titleKeeper = null;
      document.title = document.title.replace(prefix.trim(), '').trim();
      if (madeTitle && !document.title) document.querySelector('title')?.remove();
    },
  };
})())
