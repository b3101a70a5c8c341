// English words that are often a name or part of one, and far more often not.
import { stemsOf } from './nameWords'

const stemSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/).flatMap(stemsOf))

/** Ordinary sentences are full of these. */
export const EVERYDAY = stemSet(`
  will may can mark bill rose hope grace faith joy chance art pat rob sue don ray dawn drew chase hunt
  frank rich buck cash penny price page march summer winter spring fall day night star sun moon storm rain
  fire ice stone rock iron steel gold silver ash smoke shadow light dark black white red blue green gray grey brown
  long short high low deep heavy fast quick last first second third one two three four five six seven eight nine ten
  good bad new lost dead mad wild free north south east west nobody someone other them they
  boss chief captain doctor master mother father brother sister king queen man woman boy girl kid child friend
  stranger client buyer contact agent guard pilot driver thief spy killer traitor
  order company family firm house crew team gang band party people group club circle council board court union
  fleet force watch law state church bank market office service system network
  hand eye head face heart voice arm end edge line point side way road gate door wall hole well
  home base camp city town port dock station ship bar shop room hall tower bridge yard field world
  job work deal plan run trade meeting fight war combat attack raid escape rescue return payment debt
  time change turn call message note secret
`)

/** Ranks, trades and joining words, which do not say who is meant. */
export const NOT_NAMES = stemSet(`
  the and with from for who von van der den del bin ibn old young big little
  mrs miss mister madam madame sir dame lord lady king queen prince princess duke duchess baron baroness
  count countess emperor empress father mother brother sister uncle aunt auntie saint elder abbot bishop priest
  doc doctor professor judge mayor governor senator minister president director ambassador magistrate
  admiral commodore captain commander general colonel major lieutenant sergeant corporal private ensign
  marshal sheriff constable inspector detective officer agent warden chief boss master leader foreman mate
  guard soldier trooper marine gunner sniper scout pilot driver medic engineer mechanic hacker clerk
  thug tough enforcer bodyguard assassin pirate raider man woman boy girl
`)

/** A page's title that has no other words, such as "Session 3" or "GM notes", says only what kind of page it is. */
export const FILING = stemSet(`
  the and for with untitled new old misc other index home contents readme inbox draft scratch template archive
  note page session prep recap summary log journal diary todo idea plan plot hook clue secret rumor rumour
  campaign adventure story chapter part act scene episode arc lore history timeline calendar background overview
  world setting map location place people person npc character cast player party crew faction ship job quest
  encounter monster enemy ally contact item gear equipment loot treasure money rule house table random name list
  handout picture image
`)

/** What a GM keeps a page on, and a crew spends on or carries. One of these alone is a topic, and names no secret. */
export const TOPICS = stemSet(`
  wage pay salary rent fee fine tax toll bribe debt loan interest mortgage insurance investment share income expense
  transfer upkeep license licence permit price currency economy trade market shop shopping contract bounty reward
  fuel food drink water ration supply provision cargo freight salvage repair maintenance lodging clothing appearance
  weapon armor armour ammo ammunition gun sword shield explosive tool medicine drug poison potion scroll book
  travel transport vehicle horse mount starship spaceship engine docking navigation road weather climate geography
  tavern inn bar dock port station temple church castle dungeon prison city town village planet forest mountain river
  combat tactic damage injury healing disease death skill training experience reputation morale stealth crafting
  magic spell psionic technology computer robot science religion god language culture law crime politic government
  guild noble merchant guard police military army navy pirate bandit smuggler smuggling mercenary alien animal trap
  time holiday festival news event
`)
