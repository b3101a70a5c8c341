<script setup lang="ts">
import { shallowReactive } from 'vue'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import type { CrewCondition } from '@shared/crews/condition'
import { fullRecovery, fullRest, isHampered, lostFrom } from '@shared/encounter/recovery'
import { headsOf } from '@shared/crews/roster'
import { countText, numberText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

const { condition } = defineProps<{ condition: CrewCondition }>()
const campaign = useCampaign()
const { crew, roster } = condition

const hurt = headsOf(roster.filter(({ injury }) => injury > 0))
const out = headsOf(roster.filter(({ state }) => state === 'out'))
const hampered = headsOf(roster.filter(isHampered))
const wanted = shallowReactive({
  hp: 0,
  fp: 0,
  sp: 0,
  heal: false,
  revive: false,
  restore: false,
  reform: false,
})
</script>

<template>
  <UiDialog
    :title="`Recovery for ${crew.name}`"
    :action="() => campaign.dispatch(recoverCrew, { crewId: crew.id, ...wanted })"
    action-label="Recover"
    width="33rem"
  >
    <div class="columns tracks">
      <UiField
        v-for="track in ['hp', 'fp', 'sp'] as const"
        :key="track"
        v-model="wanted[track]"
        :label="`${SCORE_LABELS[track]} regained`"
        :codec="integer"
        :hint="`${numberText(lostFrom(condition, track))} lost`"
      />
    </div>
    <UiCheck
      v-if="hurt > 0"
      v-model="wanted.heal"
      :label="`Heal the own HP of ${countText(hurt, 'member')}`"
    />
    <UiCheck
      v-if="out > 0"
      v-model="wanted.revive"
      :label="`Bring ${countText(out, 'member')} back into action`"
    />
    <UiCheck
      v-if="hampered > 0"
      v-model="wanted.restore"
      :label="`Clear Impaired and Carried from ${countText(hampered, 'member')}`"
    />
    <UiCheck v-if="crew.status !== 'active'" v-model="wanted.reform" label="Re-form the crew" />
    <template #actions>
      <UiButton
        data-tip="Fills in all FP and SP, and brings members back into action."
        @click="Object.assign(wanted, fullRest(condition))"
        >A full rest</UiButton
      >
      <UiButton
        data-tip="Fills in a full rest, heals every wound, clears Impaired and Carried, and re-forms the crew."
        @click="Object.assign(wanted, fullRecovery(condition))"
        >Everything</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.tracks {
  --min: 7rem;
}
</style>
