<script setup lang="ts">
import { computed } from 'vue'
import type { Campaign } from '@shared/campaign/schema'
import { monthText } from '@shared/time/text'
import { host } from '@renderer/host'
import { useClose } from '@renderer/ui/dialogClose'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { timeText } from '../text'

interface Version {
  name: string
  changedAt: number | null
  /** Null if the stored campaign cannot be read. */
  campaign: Pick<Campaign, 'calendar' | 'month'> | null
}

const { mine, theirs } = defineProps<{ source: string; mine: Version; theirs: Version }>()
const close = useClose<'replace' | 'both'>()

const isOlder = computed(
  () =>
    (theirs.campaign?.month ?? Infinity) < (mine.campaign?.month ?? -Infinity) ||
    (theirs.changedAt ?? Infinity) < (mine.changedAt ?? -Infinity),
)
</script>

<template>
  <UiDialog title="This campaign is already here" width="38rem">
    <div class="columns" style="--min: 12rem">
      <section
        v-for="[title, { name, campaign, changedAt }] in [
          ['Yours', mine],
          [source, theirs],
        ] as const"
        :key="title"
        class="card"
        :aria-label="title"
      >
        <p class="small muted truncate">{{ title }}</p>
        <p class="truncate">
          <b>{{ name }}</b>
        </p>
        <p>{{ campaign ? monthText(campaign.calendar, campaign.month) : 'It cannot be read.' }}</p>
        <p class="small muted">{{ changedAt ? `Changed ${timeText(changedAt)}` : 'No date was recorded' }}</p>
      </section>
    </div>
    <p v-if="isOlder" class="callout warn" role="alert">Replacing would put older work in place of yours.</p>
    <p v-if="host.backups" class="muted">If you replace yours, it is backed up first.</p>
    <template #actions>
      <UiButton autofocus @click="close()">Cancel</UiButton>
      <UiButton kind="danger" @click="close('replace')">Replace mine</UiButton>
      <UiButton kind="primary" @click="close('both')">Keep both</UiButton>
    </template>
  </UiDialog>
</template>
