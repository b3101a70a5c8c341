import { Flag, MapPin, UserRound } from '@lucide/vue'
import type { Page } from '@shared/notes/schema'
import { turnPage } from '@shared/vault/commands/turnPage'
import { type Turn, TURNS } from '@shared/vault/kinds'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { toast } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'

const WAYS = {
  factions: { icon: Flag, screen: 'factions' },
  npcs: { icon: UserRound, screen: 'people' },
  places: { icon: MapPin, screen: 'places' },
}

export const turnActions = ({ id, name }: Page): Action[] =>
  (Object.keys(TURNS) as Turn[]).map((into) => ({
    label: `Turn into a ${TURNS[into]}`,
    icon: WAYS[into].icon,
    async run() {
      await commitAll()
      await useCampaign().dispatch(turnPage, { pageId: id, into })
      await router.push(`/${WAYS[into].screen}/${id}`)
      toast(`${name} is now a ${TURNS[into]}, with the page as your notes.`)
    },
  }))
