<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { startSession } from '@shared/commands/campaign/campaign'
import { produceGizmo } from '@shared/commands/encounter/experience'
import type { Crew } from '@shared/model/crew'
import { gizmoOf } from '@shared/rules/techniques'
import { listText, numberText } from '@shared/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { useReadOnly } from '@renderer/ui/readOnly'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const readOnly = useReadOnly()

const note = shallowRef('')
const shared = shallowRef(false)
const gizmo = computed(() => gizmoOf(campaign.state, crew))
const styles = computed(() =>
  campaign.state.campaign.rules.styles.filter(({ perk }) => perk === 'gizmo').map(({ name }) => name),
)

async function produce(): Promise<void> {
  await campaign.dispatch(produceGizmo, { crewId: crew.id, note: note.value, shared: shared.value })
  note.value = ''
}
</script>

<template>
  <UiCard title="Gizmo" :subtitle="`Game session ${numberText(campaign.state.campaign.session)}`">
    <template #actions>
      <span v-if="gizmo !== 'none'" :class="['badge', gizmo === 'ready' ? 'good' : 'warn']">{{
        gizmo === 'ready' ? 'Ready' : 'Used'
      }}</span>
      <UiButton @click="campaign.act(startSession, null)">Start a new session</UiButton>
    </template>
    <p v-if="gizmo === 'none'" class="muted">
      One small item each game session, for a crew whose style gives it{{
        styles.length > 0 ? `: ${listText(styles)}` : ''
      }}.
    </p>
    <p v-else-if="gizmo === 'used'" class="muted">It is ready again when a new game session starts.</p>
    <UiForm v-else-if="!readOnly" :action="produce">
      <UiField v-model="note" label="A small item that they could have been carrying" />
      <div class="row">
        <UiButton submit>Produce gizmo</UiButton>
        <UiCheck v-model="shared" label="Show players what it is" />
      </div>
    </UiForm>
  </UiCard>
</template>
