<script setup lang="ts">
import { ClipboardCopy, RotateCcw } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { shareRecap } from '@shared/recap/commands/recaps'
import { recapToCopy, titled } from '@shared/recap/copy'
import { plainLinks } from '@shared/notes/targets'
import NoteField from '@renderer/features/notes/public/NoteField.vue'
import { host } from '@renderer/host'
import { readArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import HeldBack from '@renderer/ui/HeldBack.vue'
import { reportError, toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { draftRecap } from './draftRecap'

const { session } = defineProps<{ session: number }>()
const campaign = useCampaign()
const router = useRouter()

/** Null while it is being written. */
const text = shallowRef<string | null>(null)
const hasPage = shallowRef(false)
/** The GM's own account is a text apart, which can be copied and never shared. */
const secretText = shallowRef<string | null>(null)
const lack = computed(() => !(secretText.value ?? text.value)?.trim() && 'Write something first.')

/** What the GM has made of it before comes first, so that sharing again loses no edit. */
async function load(): Promise<void> {
  const pageId = campaign.state.campaign.recaps?.find((each) => each.session === session)?.pageId
  const stored = pageId ? (await readArchive('pageTexts', [pageId])).get(pageId) : undefined
  hasPage.value = stored !== undefined
  text.value = stored?.text ?? (await draftRecap(session))
}
load().catch(reportError)

async function redraft(): Promise<void> {
  text.value = await draftRecap(session)
}

async function includeSecrets(isOn: boolean): Promise<void> {
  secretText.value = isOn ? await draftRecap(session, true) : null
}

async function copy(): Promise<void> {
  const [{ state }, pageIndex] = [campaign, await usePages().loadedIndex()]
  await host.copyText(
    secretText.value === null
      ? recapToCopy({ ...state, pageIndex }, session, text.value ?? '')
      : titled(state.campaign.name, session, plainLinks(secretText.value, usePages().targets)),
  )
  toast('Copied the recap as Markdown.')
}

async function share(): Promise<void> {
  const pageId = await campaign.dispatch(shareRecap, { session, text: text.value ?? '' })
  void router.push(`/notes/${pageId}`)
}
</script>

<template>
  <UiDialog
    :title="`Recap of session ${session}`"
    width="48rem"
    :action-label="hasPage ? 'Update the page' : 'Share as a page'"
    :action="share"
    :why="lack || (secretText !== null && 'A recap with secrets can only be copied.')"
  >
    <div class="row nowrap">
      <p class="grow small muted">
        <template v-if="secretText !== null">This one is for you alone.</template>
        <template v-else-if="hasPage">This is the recap’s page as you left it.</template>
        <template v-else-if="text === ''"
          >The players know of nothing in this session yet. Write your own.</template
        >
        <template v-else
          >Written from what the players know, as it stands now. Change it as you like.</template
        >
      </p>
      <UiButton
        v-if="hasPage && secretText === null"
        kind="quiet"
        :icon="RotateCcw"
        @click="redraft().catch(reportError)"
        >Write it afresh</UiButton
      >
      <UiButton :icon="ClipboardCopy" :why="lack" @click="copy().catch(reportError)"
        >Copy as Markdown</UiButton
      >
    </div>
    <div class="recap" tabindex="-1" autofocus>
      <NoteField v-if="secretText !== null" key="secret" v-model="secretText" label="Recap" />
      <NoteField v-else-if="text !== null" v-model="text" label="Recap" />
    </div>
    <UiCheck
      :model-value="secretText !== null"
      label="Include private notes and secrets"
      :save="includeSecrets"
      @keydown.enter.prevent
    />
    <HeldBack v-if="secretText === null" :text="text ?? ''" what="This recap" />
  </UiDialog>
</template>

<style scoped>
.recap {
  min-height: 48vh;
  outline: 0;

  & :deep(.control) {
    height: 46vh;
    max-height: none;
    overflow: auto;
  }
}
</style>
