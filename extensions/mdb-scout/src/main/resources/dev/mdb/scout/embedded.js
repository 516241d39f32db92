// Runs among the page's own variables, and returns the data that it holds in script tags and globals.
((toJson, limit, declared) => {
  const found = [];
  // The browser's page for a failed load is no part of the site.
  if (location.protocol === 'chrome-error:') return {found};
  let left = limit;
  const add = (global, name, json) => {
    if (json.length > 2 && json.length <= left && found.length < 200) {
      found.push({global, name, json});
      left -= json.length;
    }
  };
  document.querySelectorAll('script[type*=json i]').forEach((script, i) =>
    add(false, script.id ? `script#${script.id}` : `script[type="${script.type}"] ${i + 1}`, script.textContent.trim()));
  const isData = value => Array.isArray(value) ||
    (value && typeof value === 'object' && [null, Object.prototype].includes(Object.getPrototypeOf(value)) &&
      // One that is mostly functions is a library.
      Object.values(Object.getOwnPropertyDescriptors(value)).reduce((sum, field) => sum + (typeof field.value === 'function' ? -1 : 1), 0) > 0);
  // The browser's own properties are accessors or not enumerable.
  const globals = Object.keys(window).filter(name => name !== 'chrome')
    .map(name => ['window.' + name, () => Object.getOwnPropertyDescriptor(window, name).value]);
  for (const [name, read] of [...globals, ...declared]) {
    try {
      const value = read();
      if (isData(value) || (name.startsWith('window.__') && typeof value === 'string')) add(true, name, toJson(value, limit / 4));
    } catch {
      // A variable that is not initialised yet, or another origin's window, holds nothing to read.
    }
  }
  return {url: location.href, found};
})
