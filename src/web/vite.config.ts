import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  logLevel: 'error',
  plugins: [compression({ algorithms: ['gzip'] })],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: { input: ['dashboard.html', 'buyer.html'] },
  },
});
