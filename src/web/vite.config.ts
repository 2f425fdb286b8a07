import scalar from '@scalar/fastify-api-reference';
import Fastify from 'fastify';
import type { Plugin } from 'vite';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

/** Scalar's plugin holds its script in memory, 50 MB of a server's. As a file it costs none. */
const referenceScript: Plugin = {
  name: 'reference-script',
  async buildStart() {
    const server = Fastify();
    await server.register(scalar, { routePrefix: '/reference', configuration: { url: 'unused' } });
    const { body, statusCode } = await server.inject('/reference/js/scalar.js');
    if (statusCode !== 200) this.error("Scalar's script has moved.");
    this.emitFile({ type: 'asset', fileName: 'assets/scalar.js', source: body });
  },
};

export default defineConfig({
  logLevel: 'error',
  plugins: [referenceScript, compression({ algorithms: ['gzip'] })],
  build: {
    // The buyer's pages share code with the dashboard, and run on phones last updated in 2021.
    target: ['chrome91', 'firefox90', 'safari15'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: { input: ['dashboard.html', 'buyer.html'] },
  },
});
