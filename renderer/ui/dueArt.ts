import { AlarmClock, CalendarCheck, Flag, IdCard, Landmark, MapPin, PartyPopper, Target } from '@lucide/vue'
import type { Component } from 'vue'
import type { DueKind } from '@shared/time/kinds'

/** How each kind of thing on a calendar is drawn. */
export const DUE_ART: Record<DueKind, { icon: Component; tone: string }> = {
  festival: { icon: PartyPopper, tone: 'good' },
  event: { icon: Flag, tone: 'accent' },
  arrival: { icon: MapPin, tone: 'good' },
  deadline: { icon: AlarmClock, tone: 'bad' },
  license: { icon: IdCard, tone: 'warn' },
  debt: { icon: Landmark, tone: 'warn' },
  factionTurn: { icon: Target, tone: '' },
  upkeep: { icon: CalendarCheck, tone: '' },
}
