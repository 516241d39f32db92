function show(item) {
  const dollars = item.price.cents / 100;
  const label = '$' + dollars.toLocaleString('en-US', {minimumFractionDigits: 2});
  const row = document.createElement('li');
  row.textContent = item.name + ' for ' + label;
  items.append(row);
}

async function load(query) {
  const found = await fetch(`/api/search?q=${query}&page=1`, {headers: {Authorization: 'Bearer ' + 'k3y' + 'k3y'}});
  items.replaceChildren();
  (await found.json()).items.forEach(show);
}
