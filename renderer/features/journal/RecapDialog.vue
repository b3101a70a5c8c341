<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { gmLister, playerLister } from '@shared/players/listing'
import { type Topic, TOPICS } from '@shared/journal/sentences'
import { recapMarkdown } from '@shared/journal/recap'
import { host } from '@renderer/host'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { toast } from '@renderer/ui/toasts'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'

const { session } = defineProps<{ session: number }>()
const campaign = useCampaign()
const pages = useArchive('journal', () => ({ prefix: '' }))
// A recap is made to be passed around, so it starts without secrets even in the GM's view.
const secrets = shallowRef(false)
const topics = shallowRef<Topic[]>(TOPICS.filter((topic) => topic !== 'Imports'))

const listing = computed(() => {
  const told = [...(pages.value ?? [])].filter(([, page]) =>
    page.lines.some((line) => line.session === session),
  )
  const source = { ...campaign.state, journal: new Map(told) }
  // A recap reads no crew's sheet, fund or ship.
  const only = new Set<string>()
  return secrets.value ? gmLister(source).list(source, only) : playerLister()(source, only).state
})
const markdown = computed(() => recapMarkdown(listing.value, { session, topics: topics.value }))

function toggle(topic: Topic, on: boolean): void {
  topics.value = on ? [...topics.value, topic] : topics.value.filter((each) => each !== topic)
}

async function copy(): Promise<void> {
  await host.copyText(markdown.value)
  toast('Copied the recap as Markdown.')
}
</script>

<template>
  <UiDialog
    :title="`Recap of session ${session}`"
    width="48rem"
    action-label="Copy as Markdown"
    :action="copy"
    :why="!pages && 'The journal is loading.'"
  >
    <div class="row topics">
      <UiCheck
        v-for="topic in TOPICS"
        :key="topic"
        :model-value="topics.includes(topic)"
        :label="topic"
        :save="(on) => toggle(topic, on)"
      />
    </div>
    <textarea class="control small" :value="markdown" aria-label="Recap" readonly />
    <UiCheck v-model="secrets" label="Include private notes and secrets" />
  </UiDialog>
</template>

<style scoped>
.topics {
  column-gap: 16px;
}

textarea.control {
  height: 44vh;
  padding: 8px;
  font-family: ui-monospace, monospace;
  resize: none;
}
</style>
