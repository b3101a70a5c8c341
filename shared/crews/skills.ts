import { maxBy, nameKey } from '../core/lists'
import { ATTRIBUTES, type Attribute } from './kinds'
import type { Person } from './personSchema'

export type Skill = Person['skills'][number]

// Crewbook has no Perception, which equals IQ unless it is bought up, so those skills are under IQ.
const COMMON: Partial<Record<Attribute, string>> = {
  dx: `Acrobatics, Axe/Mace, Battlesuit, Beam Weapons, Bicycling, Blowpipe, Boating, Bolas, Bow, Boxing, Brawling,
    Broadsword, Climbing, Crossbow, Dancing, Driving, Escape, Fast-Draw, Filch, Flail, Force Sword, Forced Entry,
    Free Fall, Garrote, Gunner, Guns, Innate Attack, Judo, Jumping, Karate, Knife, Lance, Lasso, Liquid Projector,
    Main-Gauche, Net, Parachuting, Pickpocket, Piloting, Polearm, Rapier, Riding, Saber, Shield, Shortsword,
    Sleight of Hand, Sling, Smallsword, Spear, Staff, Stealth, Throwing, Thrown Weapon, Two-Handed Axe/Mace,
    Two-Handed Sword, Vacc Suit, Whip, Wrestling`,
  iq: `Accounting, Acting, Administration, Animal Handling, Area Knowledge, Armoury, Armory, Artillery, Astronomy,
    Biology, Camouflage, Chemistry, Computer Hacking, Computer Operation, Computer Programming, Cooking,
    Criminology, Cryptography, Detect Lies, Diagnosis, Diplomacy, Disguise, Electrician, Electronics Operation,
    Electronics Repair, Engineer, Explosives, Fast-Talk, First Aid, Forensics, Forgery, Freight Handling, Gambling,
    History, Holdout, Intelligence Analysis, Interrogation, Law, Leadership, Lockpicking, Mathematics, Mechanic,
    Memetics, Merchant, Naturalist, Navigation, Observation, Occultism, Performance, Physician, Physics, Politics,
    Propaganda, Psychology, Public Speaking, Research, Savoir-Faire, Scrounging, Search, Shadowing, Shiphandling,
    Smuggling, Soldier, Spacer, Strategy, Streetwise, Surgery, Survival, Tactics, Teaching, Theology, Tracking,
    Traps, Writing`,
  ht: 'Carousing, Flight, Hiking, Lifting, Running, Sex Appeal, Singing, Skiing, Swimming',
  will: 'Autohypnosis, Exorcism, Intimidation, Meditation, Mental Strength, Mind Block',
}

const BASES = new Map(
  ATTRIBUTES.flatMap((attribute) =>
    (COMMON[attribute]?.split(',') ?? []).map((name) => [nameKey(name), attribute] as const),
  ),
)

/** The base of a common skill, whatever its tech level and specialty. Null for any other. */
export const commonBase = (name: string): Attribute | null =>
  BASES.get(nameKey(name.replace(/\/TL\d*|\(.*\)/gi, ''))) ?? null

/** "Guns/TL8 (Rifle)" is the subject "guns" with the specialty "rifle". */
function partsOf(name: string): { subject: string; specialty: string } {
  const [subject = '', ...specialty] = name.replace(/\/TL\d*/gi, '').split('(')
  return { subject: nameKey(subject), specialty: nameKey(specialty.join('(').replace(/\)\s*$/, '')) }
}

/** The level with the skill of this name. Failing that, a name without a specialty matches any, and the best counts. */
function findLevel(skills: readonly Skill[], name: string): number | null {
  const wanted = partsOf(name)
  const related = skills
    .map((skill) => ({ ...partsOf(skill.name), level: skill.level }))
    .filter(({ subject }) => subject === wanted.subject)
  const same = related.filter(({ specialty }) => specialty === wanted.specialty)
  const fitting = same.length > 0 ? same : related.filter(({ specialty }) => !specialty || !wanted.specialty)
  return maxBy(fitting, ({ level }) => level)?.level ?? null
}

/** Records are never changed in place, and playing out a fight's odds asks about one list many thousand times. */
const levels = new WeakMap<readonly Skill[], Map<string, number | null>>()

export function levelIn(skills: readonly Skill[], name: string): number | null {
  const known = levels.get(skills) ?? new Map<string, number | null>()
  if (!known.has(name)) levels.set(skills, known.set(name, findLevel(skills, name)))
  return known.get(name) ?? null
}

/** Null when only the GM can say. */
export const baseOf = (skill: Skill): Attribute | null => skill.attribute ?? commonBase(skill.name)

const TYPED =
  /^(?<name>.*?\S)(?:(?:\s*[-–:]\s*|\s+)(?<level>−?\d{1,3}))?(?:\s+\(?(?<base>ST|DX|IQ|HT|Will)\)?)?$/i

/** Reads "Beam Weapons 14", "Guns (Rifle)-13" or "Xenolore 12 IQ". Only a true minus sign makes a level negative.
 * The level is null if none is given. */
export function parseSkill(text: string): Omit<Skill, 'level'> & { level: number | null } {
  const { name = text.trim(), level, base } = TYPED.exec(text.trim())?.groups ?? {}
  // Without a level before it, a last word is part of the name, as in "Iron Will".
  if (level === undefined) return { name: text.trim(), level: null, attribute: commonBase(text) }
  const typed = ATTRIBUTES.find((each) => each === base?.toLowerCase())
  return { name, level: Number(level.replace('−', '-')), attribute: typed ?? commonBase(name) }
}
