import type { Boost, CrewRole, CrewStatus, Fluency, MemberState } from '../kinds'

export const SCORE_LABELS: Record<Boost | 'count' | 'speed' | 'move' | 'dr' | 'lc', string> = {
  st: 'ST',
  dx: 'DX',
  iq: 'IQ',
  ht: 'HT',
  will: 'Will',
  hp: 'HP',
  fp: 'FP',
  sp: 'SP',
  count: 'Count',
  speed: 'Speed',
  move: 'Move',
  dr: 'DR',
  lc: 'LC',
}

export const STATE_LABELS: Record<MemberState, string> = {
  ready: 'Ready',
  impaired: 'Impaired',
  uncooperative: 'Uncooperative',
  out: 'Out of action',
  dead: 'Dead',
}

export const ROLE_LABELS: Record<CrewRole, string> = {
  party: 'Party',
  allied: 'Allied',
  opposition: 'Opposition',
}

export const STATUS_LABELS: Record<CrewStatus, string> = {
  active: 'Active',
  fleeing: 'Fleeing',
  dissolved: 'Dissolved',
  dead: 'Dead',
  destroyed: 'Destroyed',
}

export const FLUENCY_LABELS: Record<Fluency, string> = {
  broken: 'Broken',
  accented: 'Accented',
  native: 'Native',
}
