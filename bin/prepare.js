// npm runs this before it packs Kermes or installs it from git.
import './launcher/require-node.js';

void import('./launcher/checkout.js').then(({ prepareCheckout }) =>
  prepareCheckout({ needsPages: true, isPreparing: true }),
);
