const SOURCES = import.meta.glob<string>('../../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export interface ManualPage {
  name: string
  title: string
  markdown: string
}

/** The pages that are for GMs, in reading order. */
const ORDER = [
  'guide',
  'guide-basics',
  'guide-crews',
  'guide-money',
  'guide-standing',
  'guide-jobs',
  'guide-encounters',
  'guide-ships',
  'players',
  'guide-journal',
  'guide-calendar',
  'guide-factions',
  'guide-world',
  'guide-notes',
  'import-export',
  'formats',
  'printing',
  'backups',
  'files',
  'rules-crews',
  'rules-money',
  'rules-standing',
  'rules-ships',
]

export const PAGES: ManualPage[] = ORDER.flatMap((name) => {
  const markdown = SOURCES[`../../../docs/${name}.md`]
  return markdown ? [{ name, markdown, title: /^# (.+)/.exec(markdown)?.[1] ?? name }] : []
})
