import {
  BookOpen,
  Briefcase,
  CalendarDays,
  Coins,
  Contact,
  Handshake,
  House,
  MapPin,
  NotebookPen,
  Rocket,
  Search,
  Swords,
  Target,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { PlayerState } from '@shared/players/listing'
import CalendarPage from './pages/CalendarPage.vue'
import CrewsPage from './pages/CrewsPage.vue'
import FactionsPage from './pages/FactionsPage.vue'
import FightPage from './pages/FightPage.vue'
import GoalsPage from './pages/GoalsPage.vue'
import HomePage from './pages/HomePage.vue'
import JobsPage from './pages/JobsPage.vue'
import JournalPage from './pages/JournalPage.vue'
import LedgerPage from './pages/LedgerPage.vue'
import NotesPage from './pages/NotesPage.vue'
import PeoplePage from './pages/PeoplePage.vue'
import PlacesPage from './pages/PlacesPage.vue'
import SearchPage from './pages/SearchPage.vue'
import ShipsPage from './pages/ShipsPage.vue'

export interface PlayerPage {
  /** Its address is `/<path>/<key>`. */
  path: string
  label: string
  icon: Component
  /** Takes `state`, and `chosen`: the key in the address, or nothing. */
  view: Component
  /** A page with nothing to show is not offered. */
  has(state: PlayerState): unknown
}

/** An unknown address shows the first that is offered. */
export const PAGES: PlayerPage[] = [
  { path: 'fight', label: 'Fight', icon: Swords, view: FightPage, has: (s) => s.encounter ?? s.battle },
  { path: 'home', label: 'Home', icon: House, view: HomePage, has: () => true },
  { path: 'search', label: 'Search', icon: Search, view: SearchPage, has: () => true },
  { path: 'crews', label: 'Crews', icon: Users, view: CrewsPage, has: (s) => s.crews.length },
  { path: 'factions', label: 'Factions', icon: Handshake, view: FactionsPage, has: (s) => s.factions.length },
  { path: 'clocks', label: 'Clocks', icon: Target, view: GoalsPage, has: (s) => s.goals.length },
  { path: 'people', label: 'People', icon: Contact, view: PeoplePage, has: (s) => s.npcs.length },
  { path: 'places', label: 'Places', icon: MapPin, view: PlacesPage, has: (s) => s.places.length },
  { path: 'ledger', label: 'Ledger', icon: Coins, view: LedgerPage, has: (s) => s.funds.length },
  { path: 'jobs', label: 'Jobs', icon: Briefcase, view: JobsPage, has: (s) => s.jobs.length },
  {
    path: 'calendar',
    label: 'Calendar',
    icon: CalendarDays,
    view: CalendarPage,
    has: () => true,
  },
  { path: 'ships', label: 'Ships', icon: Rocket, view: ShipsPage, has: (s) => s.ships.length },
  { path: 'notes', label: 'Notes', icon: NotebookPen, view: NotesPage, has: (s) => s.pages.length },
  { path: 'journal', label: 'Journal', icon: BookOpen, view: JournalPage, has: () => true },
]
