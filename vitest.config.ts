import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'

export default defineConfig({
  resolve: { alias },
  test: { include: ['tests/unit/**/*.test.ts'], pool: 'threads', testTimeout: 60_000 },
})
