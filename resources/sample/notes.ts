import type { Workbench } from '@shared/campaign/workbench'
import { createPage, editPage, prepareSession, writePage } from '@shared/notes/commands/pages'
import { pagesOf } from '@shared/notes/pages'
import { storeLinks, targetsIn } from '@shared/notes/targets'

const PAGES = [
  {
    name: 'The Perihelion',
    folder: 'Lore',
    aliases: ['The lost liner'],
    text: `A passenger liner, lost forty years ago with nine hundred aboard. Every salvager in [[The Drift]] has a theory, and [[The Magpies]] now have a position.

## What everyone knows

- She left port a day early, and nobody has said why.
- Her insurers still offer a reward for the log. %%The log names the saboteur.%%

> [!secret] The truth
> [[The Hollow Choir]] scuttled her, and keeps watch over the wreck.`,
    isShared: true,
  },
  {
    name: 'The Drift',
    folder: 'Lore',
    text: 'A slow river of wrecks and ice, three weeks from end to end. Salvage law is simple here: **first line on the hull** owns it.',
    isShared: true,
  },
  {
    name: 'Derelict hazards',
    folder: 'Tables',
    text: `Roll 1d for each compartment that is forced.

| Roll | Hazard | Effect |
| --- | --- | --- |
| 1–2 | Nothing but frost | |
| 3 | Loose cargo | 2d crushing |
| 4 | Live conduit | 1d+2 burning |
| 5 | Thin air | Lose 1 FP a minute |
| 6 | Someone got here first | See [[Rival salvagers]] |`,
  },
]

const PREP = `## Opening

[[The Magpies]] have the last position of [[The Perihelion]]. So do [[The Velvet Knives]], who leave 1d hours later.

## Scenes

- [x] Refit, and argue about the mortgage
- [ ] The [[Dock Nine Mob]] wants its cut before the tug leaves
- [ ] Boarding: use [[Derelict hazards]]

## People and clues

The purser’s safe holds 3dx100 in old scrip, and ==a ticket in a familiar name==.`

export function addNotes(bench: Workbench): void {
  const written = PAGES.map(({ name, folder, text, aliases = [], isShared }) => {
    const pageId = bench.run(createPage, { name, folder })
    bench.run(editPage, { pageId, aliases, visibility: isShared ? 'open' : 'secret' })
    return { pageId, text }
  })
  written.push({ pageId: bench.run(prepareSession, { session: bench.whole.campaign.session }), text: PREP })
  const targets = targetsIn(bench.whole, pagesOf(bench.whole.pageIndex.values()))
  for (const { pageId, text } of written) bench.run(writePage, { pageId, text: storeLinks(text, targets) })
}
