import { commitImport } from '@shared/imports/commands/imports'
import { matchArrivals } from '@shared/imports/commands/match'
import { campaignText } from '@shared/formats/campaignText'
import { readCrewFile } from '@shared/formats/crewFile'
import { packCrew } from '@shared/formats/crewFileContents'
import { type Move, move } from './define'

export const moves: Move[] = [
  move(commitImport, (pick) => {
    const crew = pick.maybe(() => pick.record('crews')) ?? undefined
    const arrivals = [pick.text(), pick.record('people').name].map((name) => ({
      name,
      scores: { st: pick.int(0, 20), count: pick.int(1, 30) },
      languages: [{ name: pick.text(), level: 'broken' as const }],
      ...(pick.bool() && { fileId: 'same' }),
    }))
    const matches = matchArrivals(pick.whole, crew, arrivals)
    const month = pick.maybe(() => pick.whole.campaign.month - pick.int(0, 20))
    return {
      into: crew ? { crewId: crew.id } : { name: pick.text() },
      members: arrivals.map((arrival, at) => ({
        arrival,
        personIds: matches[at]?.ids ?? [],
        portrait: pick.maybe(() => 'data:image/png;base64,AAAA'),
        gear: [{ name: pick.text(), lc: pick.int(0, 4), quantity: 1 }],
      })),
      entries: [
        {
          month,
          cents: pick.int(-9000, 9000),
          category: pick.text(),
          note: pick.text(),
          shared: pick.bool(),
          ...(pick.bool() && { fileMonth: -4500 }),
        },
      ],
      crews: [],
    }
  }),
  move(commitImport, (pick) => {
    const text = campaignText(packCrew(pick.whole, pick.record('crews')))
    // A file that fails its own checks is a fault, not a refusal for the soak to pass over.
    let contents
    try {
      contents = readCrewFile(new TextEncoder().encode(text))
    } catch (cause) {
      throw new Error('An exported crew could not be read back.', { cause })
    }
    return { into: { name: '' }, members: [], entries: [], crews: [contents] }
  }),
]
