import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.config.ts'

export default defineConfig({
  renderer: {
    root: 'renderer',
    base: './',
    resolve: { alias },
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: 'false' },
    build: { minify: true, rollupOptions: { input: 'renderer/index.html' } },
  },
})
