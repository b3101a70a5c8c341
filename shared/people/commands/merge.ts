import { wordsFor } from '../../campaign/words'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { WHOLE_INDEX } from '../../notes/stored'
import { relationsOf } from '../contacts'
import { inMergeOrder, knownAs } from '../npcs'
import type { Contact, Npc } from '../schema'
import { RELATION_LABELS } from '../text'
import { redirect } from './redirect'
import { mustNotBeUnmasked, placeThatTells } from './unmasking'

const areKnownAlike = (a: Npc, b: Npc): boolean => knownAs(a) === knownAs(b)

/** Leaves one relation for each crew, which remembers all XP that was paid. Returns a line for each that differed. */
function mergeRelations(tx: Transaction, kept: Npc, all: readonly Npc[]): string[] {
  const relations = all.flatMap((npc) =>
    relationsOf(tx.state, npc.id).map((each) => ({
      ...each,
      hidden: each.hidden || !areKnownAlike(npc, kept),
    })),
  )
  return [...groupBy(relations, ({ crewId }) => crewId)].flatMap(([crewId, group]) => {
    const [first, ...others] = group as [Contact, ...Contact[]]
    for (const { id } of others) tx.remove('contacts', id)
    const bought = group.some((each) => each.bought)
    const enmity = group.find((each) => each.enmity)?.enmity ?? null
    tx.put('contacts', { ...first, bought, enmity })
    return others
      .filter(({ relation }) => relation !== first.relation)
      .map(({ relation }) => `${RELATION_LABELS[relation]} of ${tx.get('crews', crewId).name}`)
  })
}

/** What is blank is filled in, unless that would tell the players something new. The rest goes into the notes. */
function mergeFields(tx: Transaction, kept: Npc, other: Npc): Npc {
  const told = areKnownAlike(other, kept) ? other : kept
  const merged = {
    ...kept,
    occupation: kept.occupation || told.occupation,
    description: kept.description || told.description,
    portraitId: kept.portraitId ?? told.portraitId,
    factionId: kept.factionId ?? told.factionId,
    placeId: kept.placeId ?? told.placeId,
    scores: kept.scores ?? other.scores,
    memberId: kept.memberId ?? other.memberId,
  }
  const { name } = wordsFor(tx.state)
  const notes = new Set([
    kept.notes,
    other.notes,
    ...(['name', 'coverName', 'occupation', 'description'] as const).map((field) =>
      other[field] === merged[field] ? '' : other[field],
    ),
    ...(['factionId', 'placeId'] as const).map((field) =>
      other[field] && other[field] !== merged[field] ? name(other[field]) : '',
    ),
  ])
  return { ...merged, notes: [...notes].filter(Boolean).join('\n\n') }
}

/** Only the GM reveals, so what the players can see of one whom they take for another must not turn to `kept`. */
function mustStayApart(tx: Transaction, kept: Npc, others: readonly Npc[]): void {
  const strangers = others.filter((other) => !areKnownAlike(other, kept))
  const place = strangers.length > 0 && placeThatTells(tx, new Set(strangers.map(({ id }) => id)))
  if (place)
    refuse(
      `The players would learn from ${place} that these are one person. ` +
        'Give them the same visibility and cover name first, or take the other out of that.',
    )
}

/** Returns the id of the one who is left. */
export const mergeNpcs: Command<{ npcIds: readonly Id[] }, Id> = {
  loads: () => WHOLE_INDEX,
  run(tx, { npcIds }) {
    const all = inMergeOrder([...new Set(npcIds)].map((id) => tx.get('npcs', id)))
    const [kept, ...others] = all
    if (!kept || others.length === 0) refuse('Pick at least two people to merge.')
    tx.log({ kind: 'npcsMerged', npcId: kept.id, count: all.length })

    const differing = mergeRelations(tx, kept, all)
    const merged = others.reduce((sofar, other) => mergeFields(tx, sofar, other), kept)
    for (const other of others) {
      const isCarriedOn = other.memberId === merged.memberId && other.portraitId === merged.portraitId
      if (!isCarriedOn || !areKnownAlike(other, kept)) mustNotBeUnmasked(tx, other)
    }
    tx.put('npcs', { ...merged, notes: [merged.notes, ...differing].filter(Boolean).join('\n\n') })
    const oldIds = others.map(({ id }) => id)
    redirect(tx, new Set(oldIds), kept.id)
    mustStayApart(tx, kept, others)
    tx.softDelete('npcs', oldIds)
    for (const other of others)
      if (areKnownAlike(other, kept)) tx.patch('tombstones', other.id, { mergedInto: kept.id })
    return kept.id
  },
}
