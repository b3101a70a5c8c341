<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { editMember } from '@shared/crews/commands/members'
import { byRole } from '@shared/crews/family'
import { hasMember } from '@shared/crews/roster'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { editNpc } from '@shared/people/commands/npcs'
import type { Npc } from '@shared/people/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import RecordLink from '../emblems/public/RecordLink.vue'
import EnlistDialog from './EnlistDialog.vue'

const AVERAGE = { st: 10, dx: 10, iq: 10, ht: 10 }
const SCORES = Object.keys(AVERAGE) as (keyof typeof AVERAGE)[]

const { npc } = defineProps<{ npc: Npc }>()
const campaign = useCampaign()
/** Once they serve, their roster row has the scores that count. */
const member = computed(() => campaign.state.people.get(npc.memberId ?? ''))
const isDead = computed(() => member.value?.state === 'dead')
const scores = computed(() => member.value ?? npc.scores)
const crews = computed(() =>
  byRole(
    [...campaign.state.crews.values()].filter((crew) => member.value && hasMember(crew, member.value.id)),
  ),
)

const save = (fields: Partial<typeof AVERAGE>): Promise<void> =>
  member.value
    ? campaign.dispatch(editMember, { personIds: [member.value.id], fields })
    : campaign.dispatch(editNpc, {
        npcId: npc.id,
        fields: { scores: { ...AVERAGE, ...npc.scores, ...fields } },
      })

const toggle = (): Promise<void> =>
  campaign.act(editNpc, { npcId: npc.id, fields: { scores: npc.scores ? null : AVERAGE } })
</script>

<template>
  <UiCard title="Scores">
    <template #actions>
      <UiButton v-if="!member" kind="quiet" @click="toggle">{{
        scores ? 'Remove scores' : 'Add scores'
      }}</UiButton>
      <UiButton
        :icon="UserPlus"
        :why="isDead && `${npc.name} is dead.`"
        @click="openDialog(EnlistDialog, { npc })"
        >Join a roster</UiButton
      >
    </template>
    <div v-if="scores" class="columns" style="--min: 4rem">
      <UiField
        v-for="score in SCORES"
        :key="score"
        :model-value="scores[score]"
        :label="SCORE_LABELS[score]"
        :codec="integer"
        :save="(value) => save({ [score]: value })"
      />
    </div>
    <p v-else class="muted">None. Without them, they would join a roster with 10 in each.</p>
    <div v-if="crews.length > 0" class="row">
      <span class="muted">{{ isDead ? 'Died while serving in' : 'Serves in' }}</span>
      <RecordLink v-for="{ id } in crews" :id :key="id" collection="crews" />
    </div>
  </UiCard>
</template>
