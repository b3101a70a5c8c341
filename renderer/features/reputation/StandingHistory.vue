<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { nextTick, shallowRef } from 'vue'
import { capitalized, numberText } from '@shared/core/text/format'
import { causeText } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { type HistoryLine, stepText, useHistory } from './history'
import ReasonFields from './ReasonFields.vue'

const BATCH = 8

const cell = defineProps<{ crewId: string; factionId: string }>()
const campaign = useCampaign()
const lines = useHistory(() => cell)
const shown = shallowRef(BATCH)
/** An older reason is edited only on request, so that one meant for a new change cannot land on it. */
const editing = shallowRef('')
const keyOf = ({ crewId, index }: HistoryLine): string => `${crewId}/${index}`

async function edit(event: Event, line: HistoryLine): Promise<void> {
  const item = (event.currentTarget as Element).closest('li')
  editing.value = editing.value === keyOf(line) ? '' : keyOf(line)
  await nextTick()
  item?.querySelector('input')?.focus()
}
</script>

<template>
  <section v-if="lines.length > 0" class="stack tight">
    <h3>History</h3>
    <ol class="plain stack tight">
      <li v-for="line in lines.slice(0, shown)" :key="keyOf(line)" class="stack tight">
        <div class="row">
          <strong>{{ stepText(line) }}</strong>
          <span class="push small muted">{{ campaign.words.month(line.month) }}</span>
          <UiButton
            kind="quiet"
            :icon="Pencil"
            :label="`Edit the reason for ${stepText(line)}`"
            :aria-expanded="editing === keyOf(line)"
            @click="edit($event, line)"
          />
        </div>
        <p v-if="line.cause" class="small muted">{{ capitalized(causeText(line.cause, campaign.words)) }}</p>
        <ReasonFields v-if="editing === keyOf(line)" :line />
        <p v-else-if="line.note" class="prose">
          {{ line.note }} <span v-if="line.shared" class="badge">Shared</span>
        </p>
      </li>
    </ol>
    <UiButton v-if="lines.length > shown" kind="quiet" @click="shown += BATCH * 4">
      Show earlier ({{ numberText(lines.length - shown) }})
    </UiButton>
  </section>
</template>
