// The templates that come with the app. Prepared encounters store these ids, so they must never change.
import { attackOf } from '../arms/blank'
import type { AttackKind } from '../arms/kinds'
import type { Attack } from '../arms/schema'
import { parseAttackDamage } from '../arms/text'
import { commonBase } from '../crews/skills'
import type { Color, Emblem } from '../pictures/emblems'
import type { CrewTemplate, Rank } from './schema'

export interface StockTemplate extends CrewTemplate {
  /** Names for the leader, so that two crews of one kind have different ones. */
  leaders: string[]
}

interface Entry {
  look: [Color, Emblem]
  summary: string
  leaders: string[]
  scores: [heads: number, st: number, dx: number, iq: number, ht: number, will: number, dr: number]
  arms: Attack[]
  skills: Record<string, number>
  fearless?: true
}

const weapon =
  (kind: AttackKind) =>
  (name: string, skill: string, damage: string): Attack =>
    attackOf({ name, kind, skill, ...parseAttackDamage(damage) })
const [ranged, melee] = [weapon('ranged'), weapon('melee')]

const ENTRIES: Record<string, Entry> = {
  Guards: {
    look: ['slate', 'key'],
    summary: 'Paid by the hour to stand at a door, and not paid enough to die there.',
    leaders: ['Warden Oskel', 'Warden Brandt', 'Warden Imbrey', 'Warden Tull'],
    scores: [8, 11, 10, 10, 10, 10, 2],
    arms: [ranged('Pistol', 'Guns', '2d pi'), melee('Baton', 'Shortsword', 'sw cr')],
    skills: { Guns: 11, Shortsword: 11, Observation: 11 },
  },
  Police: {
    look: ['blue', 'star'],
    summary: 'Shields up and shoulder to shoulder. They want you in a cell.',
    leaders: ['Inspector Quaye', 'Inspector Dorrit', 'Inspector Sefu', 'Inspector Lindqvist'],
    scores: [12, 11, 11, 10, 11, 11, 4],
    arms: [ranged('Riot gun', 'Guns', '2d+1 cr'), melee('Shock stick', 'Shortsword', 'sw+1 cr')],
    skills: { Guns: 12, Shortsword: 12, Intimidation: 11, Criminology: 10 },
  },
  Militia: {
    look: ['olive', 'leaf'],
    summary: 'Farmers and clerks with old rifles, on ground that they know.',
    leaders: ['Reeve Maddock', 'Reeve Anwuli', 'Reeve Pell', 'Reeve Jorun'],
    scores: [30, 10, 10, 10, 10, 10, 1],
    arms: [ranged('Hunting rifle', 'Guns', '3d pi'), melee('Hatchet', 'Axe/Mace', 'sw cut')],
    skills: { Guns: 10, 'Axe/Mace': 10, 'Area Knowledge': 13 },
  },
  Marines: {
    look: ['green', 'anchor'],
    summary: 'Drilled to take a ship one corridor at a time.',
    leaders: ['Lieutenant Harrow', 'Lieutenant Okonjo', 'Lieutenant Stroud', 'Lieutenant Ferreira'],
    scores: [20, 12, 11, 10, 11, 11, 6],
    arms: [ranged('Service rifle', 'Guns', '4d pi'), melee('Combat knife', 'Knife', 'thr imp')],
    skills: { Guns: 12, Knife: 12, 'Free Fall': 12, Tactics: 10 },
  },
  Commandos: {
    look: ['indigo', 'moon'],
    summary: 'Few, quiet, and already behind you.',
    leaders: ['Major Ilves', 'Major Castellan', 'Major Nwosu', 'Major Rask'],
    scores: [6, 12, 13, 11, 12, 13, 8],
    arms: [ranged('Needle carbine', 'Guns', '3d(2) pi'), melee('Mono blade', 'Knife', 'sw(2) cut')],
    skills: { Guns: 14, Knife: 14, Stealth: 14, Explosives: 12 },
  },
  Mercenaries: {
    look: ['gold', 'coins'],
    summary: 'Good kit and no cause. They fight as long as the contract pays.',
    leaders: ['Commander Szabo', 'Commander Achterberg', 'Commander Diallo', 'Commander Wray'],
    scores: [16, 11, 11, 10, 11, 10, 5],
    arms: [ranged('Carbine', 'Guns', '3d+1 pi'), melee('Machete', 'Shortsword', 'sw cut')],
    skills: { Guns: 12, Shortsword: 11, Tactics: 11, Merchant: 10 },
  },
  Pirates: {
    look: ['red', 'skull'],
    summary: 'Loud, quick through an airlock, and quicker back out of it.',
    leaders: ['Halfjaw Merrin', 'Gallows Yeva', 'Tinhand Corso', 'Smiling Obrecht'],
    scores: [24, 11, 11, 10, 10, 9, 2],
    arms: [ranged('Scattergun', 'Guns', '2d+2 pi'), melee('Cutlass', 'Shortsword', 'sw+1 cut')],
    skills: { Guns: 11, Shortsword: 12, 'Free Fall': 12, Intimidation: 11 },
  },
  Thugs: {
    look: ['brown', 'gem'],
    summary: 'Somebody sent them to make a point.',
    leaders: ['Knuckles Dray', 'Big Osgood', 'Sal Verrick', 'Ludo Kasp'],
    scores: [6, 12, 10, 9, 11, 9, 0],
    arms: [melee('Length of pipe', 'Axe/Mace', 'sw+1 cr')],
    skills: { 'Axe/Mace': 11, Brawling: 12, Streetwise: 11, Intimidation: 11 },
  },
  Mob: {
    look: ['orange', 'flame'],
    summary: 'Angry, many, and brave only in the middle.',
    leaders: ['Ketta Marl', 'Old Fennick', 'Dunya Sorrel', 'Bram Tolliver'],
    scores: [60, 10, 10, 10, 10, 8, 0],
    arms: [melee('Sticks and bottles', 'Brawling', 'sw-1 cr')],
    skills: { Brawling: 10, Throwing: 9 },
  },
  Zealots: {
    look: ['violet', 'sun'],
    summary: 'They were promised something better than surviving.',
    leaders: ['Prelate Ozmin', 'Prelate Thessaly', 'Prelate Ugo', 'Prelate Maravel'],
    scores: [25, 10, 10, 9, 11, 14, 1],
    arms: [melee('Ritual blade', 'Shortsword', 'sw+1 cut')],
    skills: { Shortsword: 12, Theology: 11 },
    fearless: true,
  },
  Beasts: {
    look: ['pink', 'mountain'],
    summary: 'A hungry pack that circles first, and runs if it bleeds.',
    leaders: ['Scarback', 'Whitemuzzle', 'Splitear', 'Longfang'],
    scores: [8, 14, 12, 4, 12, 10, 2],
    arms: [melee('Jaws', 'Brawling', 'thr+1 cut')],
    skills: { Brawling: 13, Tracking: 13, Stealth: 12 },
  },
  Drones: {
    look: ['teal', 'hexagon'],
    summary: 'Armored machines that hold a line until they are switched off.',
    leaders: ['Overseer K-9X', 'Overseer M-4T', 'Overseer R-2V', 'Overseer Z-7Q'],
    scores: [10, 12, 11, 6, 12, 14, 7],
    arms: [ranged('Pulse laser', 'Beam Weapons', '2d(2) burn'), melee('Claw', 'Brawling', 'thr cut')],
    skills: { 'Beam Weapons': 12, Brawling: 10, Observation: 12 },
    fearless: true,
  },
}

function templateOf([name, entry]: [string, Entry]): StockTemplate {
  const { summary, leaders, look, fearless = false } = entry
  const [heads, st, dx, iq, ht, will, dr] = entry.scores
  const skillsOf = (levels: Entry['skills'], bonus: number): Rank['skills'] =>
    Object.entries(levels).map(([name, level]) => ({
      name,
      level: level + bonus,
      attribute: commonBase(name),
    }))
  const rank: Rank = {
    ...{ name, count: heads - 1, st, dx, iq, ht, will, dr, hp: null, speed: null, move: null },
    ...{ attacks: entry.arms, skills: skillsOf(entry.skills, 0), languages: [], disadvantages: [] },
  }
  const leader: Rank = {
    ...rank,
    ...{ name: leaders[0] ?? name, count: 1, iq: iq + 1, will: will + 2 },
    skills: skillsOf({ ...entry.skills, Leadership: iq + 1 }, 1),
  }
  const [color, emblem] = look
  return {
    id: name.toLowerCase(),
    name,
    summary,
    look: { color, emblem },
    fearless,
    dr: null,
    styleId: null,
    boosts: {},
    techniques: [],
    ranks: [leader, rank],
    leaders,
  }
}

export const STOCK: readonly StockTemplate[] = Object.entries(ENTRIES).map(templateOf)
