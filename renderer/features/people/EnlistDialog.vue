<script setup lang="ts">
import { shallowRef } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { hasMember } from '@shared/crews/roster'
import { enlistNpc } from '@shared/people/commands/enlist'
import { rosterNameOf } from '@shared/people/npcs'
import type { Npc } from '@shared/people/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { npc } = defineProps<{ npc: Npc }>()
const campaign = useCampaign()
const crews = activeCrews(campaign.state).filter((crew) => !hasMember(crew, npc.memberId ?? ''))
const crewId = shallowRef(crews[0]?.id ?? '')
const rosterName = campaign.state.people.get(npc.memberId ?? '')?.name ?? rosterNameOf(npc)
</script>

<template>
  <UiDialog
    :title="`${npc.name} joins a roster`"
    action-label="Join"
    :action="() => campaign.dispatch(enlistNpc, { npcId: npc.id, crewId })"
    :why="!crewId && 'There is no crew left to join.'"
  >
    <UiSelect v-model="crewId" label="Crew" :options="namedOptions(crews)" />
    <p v-if="npc.visibility === 'secret'" class="callout warn small">
      On an Open crew’s roster, the players will see the scores, but not the true name or the face until you
      reveal this person.
    </p>
    <p v-else-if="npc.visibility === 'known'" class="callout warn small">
      On an Open crew’s roster, the players will see “{{ rosterName }}” with scores and a portrait.
    </p>
  </UiDialog>
</template>
