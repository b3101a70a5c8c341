import type { HouseRules } from '@shared/campaign/houseRulesSchema'
import type { TrackName } from '@shared/crews/condition'
import { numberText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import type { Score } from '@shared/crews/text/scores'
import type { Edition } from '../edition'
import { dotted, type List, type Part, rowsOf, type Track } from '@shared/core/text/sheet'
import { scoreFigures } from '@shared/crews/text/scoreFigures'
import { arrange, scoreBlocks } from './crewSheet'
import { HEADINGS, type ListName } from '@shared/crews/text/headings'
import { SHARED_HIT, thresholdsOf, TRACKS } from '@shared/crews/text/tracks'

const HOW: Record<Score, string> = {
  st: 'highest + scale × assisting',
  dx: 'average',
  iq: 'highest + scale × assisting',
  ht: 'average',
  will: 'average',
  speed: 'average',
  move: 'slowest not carried',
  dodge: 'Basic Speed + 3',
  dr: 'average',
  basicLift: 'strongest’s + scale × assisting',
  thrust: 'at the highest ST, × scale',
  swing: 'at the highest ST, × scale',
  psionic: 'psion’s Will + scale × assisting',
}

/** As many as fill two pages of the shorter paper. */
const LINES: Record<ListName, number> = {
  roster: 10,
  ranged: 3,
  melee: 3,
  languages: 3,
  cultures: 3,
  appearance: 1,
  bills: 6,
  investments: 2,
  debts: 2,
  reputation: 13,
  contacts: 8,
  licenses: 4,
  gear: 8,
  experience: 7,
}

const BOXES: Record<TrackName, number> = { hp: 60, fp: 20, sp: 20 }

function blankTrack({ maxStress }: HouseRules, name: TrackName): Track {
  const stress = typeof maxStress === 'number' ? numberText(maxStress) : `average ${SCORE_LABELS[maxStress]}`
  return {
    label: SCORE_LABELS[name],
    value: '____ / ____',
    note: { hp: 'average HT × scale', fp: 'average HT', sp: stress }[name],
    left: 0,
    max: 0,
    step: 1,
    boxes: Array.from({ length: BOXES[name] }, () => ({ label: '', lost: false, marked: false })),
    thresholds: [
      ...thresholdsOf(name, 0).map(({ when, effect }) => ({ at: when, effect })),
      ...(name === 'hp' ? [{ at: 'A hit over 1/3', effect: SHARED_HIT }] : []),
    ],
  }
}

function blankList(name: ListName): List {
  const cells = HEADINGS[name].columns.map(() => '')
  return {
    ...HEADINGS[name],
    aside: name === 'experience' ? 'XP unspent: ________' : '',
    rows: rowsOf(Array.from({ length: LINES[name] }, () => cells)),
  }
}

export function blankPart(edition: Edition): Part {
  const { rules } = edition.state.campaign
  const scales = rules.scales.map(
    ({ name, modifier, min, max }) => `${name} ×${modifier}: ${numberText(min)}–${numberText(max)} heads`,
  )
  const lists = Object.fromEntries((Object.keys(LINES) as ListName[]).map((name) => [name, blankList(name)]))
  return {
    name: 'Crew sheet',
    make: () => ({
      eyebrow: dotted(edition.campaignName(), ...scales),
      title: 'Crew:',
      subtitle: '',
      corner: ['Scale', 'Fund'].map((label) => ({ label, value: '', note: '' })),
      blank: true,
      blocks: [
        ...scoreBlocks(scoreFigures((score) => ({ value: '', note: HOW[score] }))),
        { kind: 'tracks', tracks: TRACKS.map((name) => blankTrack(rules, name)) },
        ...arrange(lists as Record<ListName, List>),
      ],
    }),
  }
}
