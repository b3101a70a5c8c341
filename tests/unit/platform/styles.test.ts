import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { compileStyle, parse } from 'vue/compiler-sfc'
import { ROOT } from '../../support/driver'

/** Vue puts the scope before a nested `:deep(.a)` or `> :not(.a)` that lacks its `&`, so that it skips a generation. */
const SCOPE_FIRST = /^\[data-v-0\][\s>+~]/

test('no nested style misses the children that it was written for', () => {
  const files = readdirSync(join(ROOT, 'renderer'), { recursive: true, encoding: 'utf8' })
  const missed: string[] = []
  for (const filename of files.filter((file) => file.endsWith('.vue'))) {
    const { styles } = parse(readFileSync(join(ROOT, 'renderer', filename), 'utf8')).descriptor
    for (const { content: source, scoped } of styles)
      compileStyle({ source, filename, id: 'data-v-0', scoped }).rawResult?.root.walkRules((rule) => {
        if (rule.parent?.type === 'rule' && rule.selectors.some((each) => SCOPE_FIRST.test(each)))
          missed.push(`${filename}: ${rule.selector}`)
      })
  }
  expect(missed).toEqual([])
})
