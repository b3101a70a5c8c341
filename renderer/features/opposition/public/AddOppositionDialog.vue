<script setup lang="ts">
import { computed, shallowRef, useId } from 'vue'
import { byName } from '@shared/core/lists'
import { deploy } from '@shared/opposition/commands/deploy'
import { QUALITIES, type Quality, QUALITY_LABELS } from '@shared/opposition/kinds'
import type { Lineup } from '@shared/opposition/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { optional } from '@renderer/stores/codecs'
import { useClose } from '@renderer/ui/dialogClose'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import { reportError } from '@renderer/ui/toasts'
import { squadSize } from '../heads'
import TemplateGallery from './TemplateGallery.vue'

const campaign = useCampaign()
const close = useClose()
const name = useId()
const size = optional(squadSize)

const heads = shallowRef<number | null>(null)
const quality = shallowRef<Quality>('regular')
const prepared = computed(() => byName(campaign.state.preparedEncounters.values()))

const add = (lineup: Lineup): Promise<void> =>
  campaign.dispatch(deploy, lineup).then(() => close(), reportError)
</script>

<template>
  <UiDialog title="Add opposition" width="68rem">
    <div class="row choices">
      <UiField v-model="heads" class="size" label="How many" placeholder="Usual size" :codec="size" />
      <div class="row qualities" role="radiogroup" aria-label="Quality">
        <label v-for="each in QUALITIES" :key="each" class="row nowrap tight">
          <input v-model="quality" type="radio" :name :value="each" />{{ QUALITY_LABELS[each] }}
        </label>
      </div>
      <p class="muted push">Click a template, and they join the fight.</p>
    </div>
    <TemplateGallery :heads :quality @pick="add({ crews: [], squads: [$event] })" />
    <div v-if="prepared.length > 0" class="row">
      <span class="muted">Or bring in a prepared encounter:</span>
      <UiButton v-for="each in prepared" :key="each.id" @click="add(each)"
        ><span class="truncate">{{ each.name }}</span></UiButton
      >
    </div>
  </UiDialog>
</template>

<style scoped>
.choices {
  align-items: end;
  gap: 8px 20px;

  & > :not(.size) {
    min-height: var(--control);
    align-content: center;
  }
}

.size {
  width: 8rem;
}

.qualities {
  gap: 16px;
  accent-color: var(--accent);
}
</style>
