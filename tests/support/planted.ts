import { sampleCampaign } from '@resources/sample'
import { COLLECTIONS, NAMED } from '@shared/campaign/collections'
import { assemble } from '@shared/campaign/state'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { writeNote } from '@shared/campaign/commands/campaign'
import { addPagePicture, createPage, editPage, writePage } from '@shared/notes/commands/pages'
import { pictureText } from '@shared/notes/markdown/pictures'
import { namedIn } from '@shared/players/visibility'

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
export const MARKUP = '</script><!--<img src=x><u>&amp;'

/** The sample with "Zebra" in every text that is the GM's alone, and in a secret picture's bytes. */
export function plantedCampaign() {
  const sample = sampleCampaign('planted')
  const named = namedIn(sample)
  const pages = [...sample.pageIndex.values()].flatMap((part) => part.pages)
  const isSecret = (id: string) =>
    named.get(id)?.visibility === 'secret' ||
    pages.some((page) => page.id === id && page.visibility === 'secret')
  const marked = (record: unknown) =>
    JSON.parse(JSON.stringify(record), function (field, value) {
      const isPrivate =
        ['notes', 'folder'].includes(field) ||
        (field === 'note' && !this.shared) ||
        (['name', 'description', 'text'].includes(field) && (isSecret(this.id) || this.hidden)) ||
        (field === 'name' && this.visibility === 'known' && this.coverName)
      return isPrivate && typeof value === 'string' ? `Zebra ${value}`.trim() : value
    })
  const { die, newId } = seededChance(1)
  const bench = new Workbench(
    assemble(marked(sample.campaign), COLLECTIONS, (name) => [...sample[name].values()].map(marked)),
    { die, newId: () => `z${newId()}` },
  )

  const secretId = bench.run(createPage, { name: 'Zebra plans', text: 'Zebra' })
  const pageId = bench.run(createPage, { name: 'Briefing' })
  const [shown, hidden] = [PIXEL, 'ZebraZebraZe'].map((data) =>
    pictureText(bench.run(addPagePicture, { pageId, image: `data:image/png;base64,${data}` }), ''),
  )
  const text = `Meet [[Zebra plans^${secretId}]] at dawn. %%Zebra ${hidden}%%\n\n> [!secret]\n> Zebra\n\n${shown}\n\n\`${MARKUP}\``
  bench.run(writePage, { pageId, text })
  bench.run(editPage, { pageId, visibility: 'open' })
  bench.run(writeNote, { note: 'We heard of the Zebra plans, and of Zebra Wick.', shared: false })
  const covered = [...bench.whole.factions.values()].find(({ name }) => name.startsWith('Zebra'))!
  bench.run(writeNote, { note: `We heard of ${covered.name}.`, shared: true })

  const { whole } = bench
  const ids = [...NAMED, 'pageTexts', 'pictures'] as const
  const secrets = [
    'zebra',
    ...ids
      .flatMap((name) => [...whole[name].keys()].filter((id) => /\d{4}/.test(id)))
      .map((id) => `\\b${id}\\b`),
  ]
  return {
    whole,
    pageId,
    secretId,
    secretsIn: (bytes: string) => secrets.filter((each) => new RegExp(each, 'i').test(bytes)),
  }
}
