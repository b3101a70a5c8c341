<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { commitImport, type Import, tallyOf } from '@shared/imports/commands/imports'
import { withoutExtension } from '@shared/formats/text'
import type { Id } from '@shared/core/fields'
import type { State } from '@shared/campaign/state'
import { crewTree } from '@shared/crews/family'
import { countText, listText } from '@shared/core/text/format'
import { tallyParts } from '@shared/imports/sentences'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, withNone } from '@renderer/ui/options'
import { toast } from '@renderer/ui/toasts'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import PartCard from './PartCard.vue'
import type { Part } from './parts'
import type { Reader } from './reader'
import { useImport } from './useImport'

const { found, reader, startCrewId } = defineProps<{ found: Part[]; reader: Reader; startCrewId?: Id }>()
const campaign = useCampaign()
/** The campaign as the import began, so that the preview is not worked out again on its own result. */
const held = shallowRef<State | null>(null)
const state = computed(() => held.value ?? campaign.state)

const crewId = shallowRef(startCrewId ?? null)
const crew = computed(() => state.value.crews.get(crewId.value ?? ''))
const listed = crewTree(state.value).flatMap(({ crew }) =>
  crew.archived && crew.id !== startCrewId ? [] : crew,
)
const crews = withNone('A new crew', namedOptions(listed))
const sheet = found.find(({ kind }) => kind === 'sheet')
const name = shallowRef(sheet ? withoutExtension(sheet.title) : 'New crew')
const needsCrew = found.some(({ kind }) => kind === 'sheet' || kind === 'character')

const target = computed(() => ({ state: state.value, crew: crew.value }))
const { parts, plans, obstacle, change } = useImport(found, reader, target)

const order = computed<Import>(() => ({
  into: crewId.value ? { crewId: crewId.value } : { name: name.value },
  members: plans.value.flatMap(({ members }) => members.filter(({ matters }) => matters)),
  entries: plans.value.flatMap(({ entries }) => entries),
  crews: parts.value.flatMap((part) => (part.kind === 'crew' && part.included ? part.contents : [])),
}))
const summary = computed(() => {
  const { length } = order.value.crews
  return listText([...tallyParts(tallyOf(order.value)), ...(length ? [countText(length, 'crew')] : [])])
})

const status = computed(() => {
  if (held.value) return `Importing ${summary.value}…`
  return obstacle.value ?? (summary.value ? `Ready: ${summary.value}.` : 'Nothing new to import.')
})

/** Gives the screen that shows the result. */
async function commit(): Promise<string> {
  const [input, told] = [order.value, summary.value]
  held.value = state.value
  // A big import holds up the window for a moment, so the status is drawn first.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const id = await campaign.dispatch(commitImport, input).catch((error: unknown) => {
    held.value = null
    throw error
  })
  toast(`Imported ${told}.`)
  return input.entries.length > 0 && input.members.length === 0 ? `/ledger/${id}` : `/crews/${id}`
}
</script>

<template>
  <UiDialog
    title="Import"
    width="76rem"
    :action="commit"
    action-label="Import"
    :why="obstacle ?? (!summary && 'There is nothing to import.')"
  >
    <div v-if="needsCrew" class="row target">
      <UiSelect v-model="crewId" label="Import into" :options="crews" />
      <UiField v-if="!crewId" v-model="name" label="Name of the new crew" />
    </div>
    <PartCard
      v-for="(part, at) in parts"
      :key="at"
      :part
      :plan="plans[at]"
      :crew
      @change="change(at, $event)"
    />
    <template #actions>
      <p :class="['grow', obstacle ? 'warn' : 'muted']" role="status">
        {{ status }}
      </p>
    </template>
  </UiDialog>
</template>

<style scoped>
.target > * {
  width: 18rem;
}

p {
  overflow-wrap: anywhere;
}
</style>
