// These read the schemas and the random moves, so they cover a new subject without a change.
import { deepStrictEqual } from 'node:assert'
import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { COLLECTIONS, LIVE, NAMED } from '@shared/campaign/collections'
import { SCHEMAS } from '@shared/campaign/schemas'
import { assemble, type Change, type WholeCampaign } from '@shared/campaign/state'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { mapTexts, referencesIn } from '@shared/core/references'
import { Refusal } from '@shared/core/refusal'
import { type Disclosure, disclosureOf } from '@shared/players/disclosure'
import { VISIBILITIES } from '@shared/players/kinds'
import { playerLister } from '@shared/players/listing'
import { namedIn } from '@shared/players/visibility'
import { createFaction } from '@shared/standing/commands/factions'
import { NothingToPick, Picker } from '../../support/moves/define'
import { allMoves, deckOf } from '../../support/play'
import { forPlayers } from '../../support/players'

const SEEDS = Array.from({ length: process.env.CREWBOOK_SOAK === 'full' ? 16 : 3 }, (_, index) => index + 1)
const deck = deckOf(allMoves)
const sample = sampleCampaign('secrets')

/** The sample with about half of its records Secret or Known, and a way to play one random move on it. */
function start(seed: number) {
  const { die, newId } = seededChance(seed)
  const visibility = () => (['secret', 'secret', 'known', 'open', 'open', 'open'] as const)[die(6) - 1]
  const whole = assemble(sample.campaign, COLLECTIONS, (name) =>
    [...sample[name].values()].map((each) =>
      'visibility' in each ? { ...each, visibility: visibility()! } : each,
    ),
  )
  const bench = new Workbench(whole, { die, newId: () => `1${newId()}` })
  let made = 0
  function play(within = bench.whole) {
    const pick = new Picker(within, die)
    // No two texts are alike, so that none is held back by chance.
    pick.text = () => `w${1000 + made++}`
    const { command, input } = pick.oneOf(deck)
    try {
      return bench.apply(command, input(pick))
    } catch (error) {
      if (error instanceof Refusal || error instanceof NothingToPick) return null
      throw error
    }
  }
  return { bench, play }
}

function played(seed: number) {
  const game = start(seed)
  for (let step = 0; step < 200; step++) game.play()
  return game
}

/** Whether a record is Secret, or belongs to one that is. */
function secretTest(whole: WholeCampaign) {
  const named = namedIn(whole)
  // A Known record's rough size and state come from what it refers to, such as a crew's members.
  const glimpsed = new Set(
    [...named.values()].flatMap(({ visibility, collection, record }) =>
      visibility === 'known' && collection
        ? referencesIn(SCHEMAS[collection], record).map(({ id }) => id)
        : [],
    ),
  )
  const isSecret = (id: string) => named.get(id)?.visibility === 'secret' && !glimpsed.has(id)
  return (collection: Change['collection'], record: any) =>
    isSecret(record.id) ||
    referencesIn(SCHEMAS[collection], record).some(
      ({ id, onDelete }) => onDelete === 'deleteAlong' && isSecret(id),
    )
}

it.each(SEEDS)('tells the same of two campaigns that differ only in their secrets (seed %i)', (seed) => {
  const { bench, play } = played(seed)
  const told = forPlayers(bench)
  // A new secret may share a word with some open text, which is then rightly held back.
  const list = playerLister()
  const heldNow = () =>
    list(bench.whole)
      .held.map(({ text }) => text)
      .sort()
      .join()
  const held = heldNow()
  let differences = 0
  for (let step = 0; step < 250; step++) {
    const before = bench.whole
    const wasSecret = secretTest(before)
    const secrets = assemble(before.campaign, COLLECTIONS, (name) =>
      [...before[name].values()].filter((record) => wasSecret(name, record)),
    )
    // Moves choose among the secrets, and can still look up any record.
    const within = Object.entries(secrets).map(([name, records]) => [
      name,
      records instanceof Map
        ? Object.assign(records, { get: (id: string) => (before as any)[name].get(id) })
        : records,
    ])
    const outcome = play(Object.fromEntries(within))
    const isSecret = secretTest(bench.whole)
    const changes = (outcome?.changes ?? []).filter(
      ({ collection, before, after }: any) =>
        collection !== 'journal' &&
        !(collection === 'campaign' && after.journalPages > before.journalPages && sameBut(before, after)),
    )
    const onlySecrets = changes.every(
      ({ collection, before, after }) =>
        (!before || wasSecret(collection, before)) && (!after || isSecret(collection, after)),
    )
    if (changes.length > 0 && onlySecrets && heldNow() === held) differences++
    else bench.whole = before
  }
  expect(differences).toBeGreaterThan(15)
  deepStrictEqual(forPlayers(bench), told)
})

const sameBut = (a: object, b: object) =>
  JSON.stringify({ ...a, journalPages: 0 }) === JSON.stringify({ ...b, journalPages: 0 })

it.each(SEEDS)('lets no id, private note or secret name through any text (seed %i)', (seed) => {
  const { bench } = played(seed)
  const { whole } = bench
  const ids = NAMED.flatMap((name) => [...whole[name].keys()]).filter((id) => /^\d/.test(id))
  const told = JSON.stringify(forPlayers(bench))
  expect(ids.filter((id) => told.includes(id))).toEqual([])
  deepStrictEqual(JSON.parse(told), forPlayers(bench))

  const marked = (record: unknown) =>
    JSON.parse(JSON.stringify(record), function (field, value) {
      const isKnown = this.visibility === 'known'
      const isPrivate =
        field === 'notes' ||
        (field === 'note' && !this.shared) ||
        (field === 'name' && (this.visibility === 'secret' || this.hidden || isKnown))
      if (field === 'coverName' && isKnown) return value || 'Cover'
      return isPrivate && typeof value === 'string' ? `Okapi ${value}` : value
    })
  const privately = assemble(marked(whole.campaign), COLLECTIONS, (name) =>
    [...whole[name].values()].map(marked),
  )
  expect(JSON.stringify(forPlayers({ whole: privately })).match(/.{0,80}Okapi.{0,20}/)?.[0]).toBeUndefined()

  // Dice and pictures have a fixed form, in which no name can stand.
  const plant = (text: string) =>
    /^(data:|[\dd+x×*-]+$|(sw|thr)\b)/.test(text) ? text : `${text} the zébras’ den`
  const { calendar, currency } = whole.campaign
  bench.whole = assemble(
    { ...mapTexts(SCHEMAS.campaign, whole.campaign, plant), calendar, currency },
    COLLECTIONS,
    (name) => [...whole[name].values()].map((record) => mapTexts(SCHEMAS[name], record, plant)),
  )
  expect(JSON.stringify(forPlayers(bench))).toContain('zébras')
  bench.run(createFaction, { name: 'Zebra', visibility: 'secret' })
  expect(JSON.stringify(forPlayers(bench)).match(/.{0,120}z[eé]bra.{0,20}/i)?.[0]).toBeUndefined()
})

it.each(SEEDS)('lists the same step by step as afresh, also after an undo (seed %i)', (seed) => {
  const { bench, play } = start(seed)
  const list = playerLister()
  for (let step = 0; step < 60; step++) {
    const before = bench.whole
    if (!play()) continue
    const { state } = list(bench.whole)
    if (step % 3 === 0) deepStrictEqual(state, forPlayers(bench))
    if (step % 10 === 0) deepStrictEqual(list(before).state, forPlayers({ whole: before }))
  }
})

it.each(SEEDS)('rests names and visibilities on no number but a row’s count (seed %i)', (seed) => {
  const read = new Set<string>()
  function watched(value: any): any {
    if (typeof value !== 'object' || value === null) return value
    if (value instanceof Map) return new Map([...value].map(([id, record]) => [id, watched(record)]))
    if (Array.isArray(value)) return value.map(watched)
    const fields = Object.fromEntries(Object.entries(value).map(([key, each]) => [key, watched(each)]))
    return new Proxy(fields, {
      get: (_, key: string) => (typeof fields[key] === 'number' && read.add(key), fields[key]),
    })
  }
  const { whole } = played(seed).bench
  // The campaign's own record is copied, which reads all of it, so its readings are taken as they were noted.
  const campaign = { ...watched(whole.campaign) }
  read.clear()
  const { readings } = disclosureOf({ ...watched(whole), campaign })
  for (const key of readings.get('campaign')!.keys!) if (typeof campaign[key] === 'number') read.add(key)
  // Of the month in which a member left, only whether there is one.
  read.delete('left')
  expect([...read]).toEqual(['count'])
})

it.each(SEEDS)('discloses the same as afresh after any one figure changes (seed %i)', (seed) => {
  const { whole } = played(seed).bench
  const said = ({ shown, holding, heldNames }: Disclosure) => [shown, holding.signature, heldNames]
  const fields = new Set<string>()
  const records = [whole.campaign, ...LIVE.flatMap((name) => [...whole[name].values()])]
  JSON.stringify(records, (key, value) => (typeof value === 'number' && fields.add(key), value))
  for (const field of fields) {
    // To and from 1, where a row becomes one person, and from null, where a member leaves.
    const changed = (record: unknown) =>
      JSON.parse(JSON.stringify(record), (key, value) =>
        key !== field ? value : value === 1 ? 2 : value === null || typeof value === 'number' ? 1 : value,
      )
    const next = {
      ...whole,
      ...assemble(changed(whole.campaign), LIVE, (name) => changed([...whole[name].values()])),
    }
    expect(said(disclosureOf(next, disclosureOf(whole))), field).toEqual(said(disclosureOf(next)))
  }
})

it.each(SEEDS)('reveals nothing over time unless the GM changes a visibility (seed %i)', (seed) => {
  const { bench, play } = start(seed)
  const rank = (visibility: any) => VISIBILITIES.indexOf(visibility)
  let [before, checked] = [namedIn(bench.whole), 0]
  for (let step = 0; step < 800; step++) {
    const outcome = play()
    if (!outcome) continue
    const after = namedIn(bench.whole)
    const isRevealing = outcome.changes.some(
      ({ before, after }: any) => before && after && rank(after.visibility) > rank(before.visibility),
    )
    const risen = [...before]
      .filter(
        ([id, was]) =>
          was.record.visibility ||
          was.collection === 'tombstones' ||
          after.get(id)?.collection === 'tombstones',
      )
      .filter(([id, was]) => rank(after.get(id)?.visibility) > rank(was.visibility))
      .map(([, { collection }]) => `${collection} by ${outcome.stepName?.kind}`)
    before = after
    if (isRevealing) continue
    expect(risen).toEqual([])
    checked++
  }
  expect(checked).toBeGreaterThan(200)
})
