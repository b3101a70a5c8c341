<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Id } from '@shared/core/fields'
import { listText } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import { mergeNpcs } from '@shared/people/commands/merge'
import { relationsOf } from '@shared/people/contacts'
import { knownAs, namesakesIn } from '@shared/people/npcs'
import type { Npc } from '@shared/people/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const campaign = useCampaign()
const router = useRouter()
const groups = namesakesIn(campaign.state)
const firsts = groups.flatMap((each) => each.slice(0, 1))
const firstId = shallowRef(firsts[0]?.id ?? '')
const leftOut = shallowReactive(new Set<Id>())

const group = computed(() => groups.find(([first]) => first?.id === firstId.value) ?? [])
const chosen = computed(() => group.value.filter(({ id }) => !leftOut.has(id)))
const differ = computed(() => new Set(chosen.value.map(knownAs)).size > 1)

function labelOf(npc: Npc): string {
  const { id, name, occupation } = npc
  const crews = relationsOf(campaign.state, id).map(({ crewId }) => campaign.words.name(crewId))
  return dotted(name, occupation, crews.length > 0 && `friend or foe of ${listText(crews)}`, knownAs(npc))
}

async function submit(): Promise<void> {
  const id = await campaign.dispatch(mergeNpcs, { npcIds: chosen.value.map((npc) => npc.id) })
  if (groups.length === 1) await router.push(`/people/${id}`)
}
</script>

<template>
  <UiDialog
    title="Merge people of one name"
    action-label="Merge"
    :action="submit"
    :why="chosen.length < 2 && 'Tick at least two.'"
  >
    <UiSelect v-if="groups.length > 1" v-model="firstId" label="Name" :options="namedOptions(firsts)" />
    <UiCheck
      v-for="npc in group"
      :key="npc.id"
      :model-value="!leftOut.has(npc.id)"
      :label="labelOf(npc)"
      @update:model-value="$event ? leftOut.delete(npc.id) : leftOut.add(npc.id)"
    />
    <p class="small muted">They become one person, who keeps all their notes, relations, jobs and links.</p>
    <p v-if="differ" class="callout small">
      The players do not know that these are one person. They will see only the first that is ticked, and not
      the relations of the rest. A merge that would give it away in a job or a shared text is refused.
    </p>
  </UiDialog>
</template>
