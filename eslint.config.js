import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const SOURCE = ['{electron,renderer,shared,resources}/**/*.{ts,vue}']

const not = (regex, message) => ({ regex, message })
const folder = (name) => `^(@|(\\.\\./)+)${name}(/|$)`
const imports = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })

const noPlatform = not('^(node:|electron$)', 'Only the main process may use Node or Electron.')
const noMain = not(folder('electron'), 'Imports point one way: renderer → shared ← electron.')
const noRenderer = not(folder('renderer'), 'Imports point one way: renderer → shared ← electron.')
const noDexie = not('^dexie$', 'Only renderer/storage knows IndexedDB.')
const page = [noPlatform, noMain, noDexie]

const subjects = readdirSync(new URL('shared', import.meta.url)).filter((name) => name !== 'core')
const features = readdirSync(new URL('renderer/features', import.meta.url))
const noInsidesOf = (names) =>
  not(
    `(features/|^(\\.\\./)+)(${names.join('|')})/(?!public/)`,
    'Use another feature only through its public/ folder.',
  )

/** All that the player app may run. None of it reaches storage, a store, a command or zod. */
const PLAYER_IMPORTS = [
  'vue',
  '@lucide/vue',
  '\\./[\\w/.]+',
  '\\.\\./(context|links|pages|parts/\\w+\\.vue)',
  '@renderer/ui/markdown/(MarkdownView\\.vue|webLinks)',
  '@shared/time/(dates|days|kinds|text)',
  '@renderer/ui/emblems',
  '@renderer/ui/(DayMarks|MarkTimeline|MonthGrid)\\.vue',
  '@renderer/ui/(SideBadge|UiClock|UiMeter|UiSearch|web/UiWeb)\\.vue',
  '@shared/(core/(lists|sides|text/format|text/sheet)|players/(contents|reading|search))',
]

const fixedExports = {
  selector: 'ExportNamedDeclaration > VariableDeclaration[kind!="const"]',
  message: 'The build hands on the exports of launch’s script once, so none may change.',
}

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off', 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  {
    files: SOURCE,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-empty-pattern': 'off',
    },
  },
  imports(
    ['electron/**'],
    [noRenderer, not(`^@shared/[^/]+/commands/`, 'No game rules in the main process.')],
  ),
  // The command line is not the main process: it reports what the rules make of a file.
  imports(['electron/cli/**'], [noRenderer]),
  imports(
    ['shared/**'],
    [...page, noRenderer, not('^(vue|pinia|vue-router|@vueuse/.*)$', 'shared/ is pure TypeScript.')],
  ),
  {
    files: ['shared/core/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              ...not(`^(\\.\\./)+(${subjects.join('|')})/`, 'core/ runs no subject’s code.'),
              allowTypeImports: true,
            },
          ],
        },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer', 'indexedDB'] },
  },
  { files: ['renderer/**', 'shared/**'], rules: { 'no-restricted-syntax': ['error', fixedExports] } },
  {
    files: ['shared/**'],
    ignores: ['shared/{formats,ipc}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        fixedExports,
        { selector: 'Identifier[name="Date"]', message: "Time is the campaign's month." },
        {
          selector: 'MemberExpression[object.name="Math"][property.name="random"]',
          message: 'Dice are injected.',
        },
      ],
    },
  },
  imports(['renderer/**'], [...page, noInsidesOf(features)]),
  imports(['renderer/storage/**'], [noPlatform, noMain, noInsidesOf(features)]),
  imports(
    ['renderer/ui/**'],
    [...page, not('(^@renderer/|^\\.\\./)(features|stores|storage)/', 'ui/ is domain-free.')],
  ),
  {
    files: ['renderer/player/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              ...not(
                `^(?!(${PLAYER_IMPORTS.join('|')})$)`,
                'The player app reads its props and nothing else.',
              ),
              allowTypeImports: true,
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', 'localStorage', 'sessionStorage', 'indexedDB', 'fetch', 'window'],
    },
  },
  imports(
    ['renderer/standalone/**'],
    [
      ...page,
      not(
        '^@renderer/(?!player/|ui/TipLayer|host/holdLock)',
        'The players’ own build has no storage, stores or screens.',
      ),
    ],
  ),
  // These put the features together.
  imports(['renderer/{main.ts,App.vue,screens.ts}'], page),
  ...features.map((name) =>
    imports(
      [`renderer/features/${name}/**`],
      [...page, noInsidesOf(features.filter((other) => other !== name))],
    ),
  ),
)
