<script setup lang="ts" generic="List extends TraitList">
import { X } from '@lucide/vue'
import { addTrait, editTrait, removeTrait, type Trait, type TraitList } from '@shared/crews/commands/traits'
import type { AlikeRows } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'

type Edit = (fields: Partial<Trait>) => Promise<void>

const { row, list, blank, read } = defineProps<{
  row: AlikeRows
  list: List
  title: string
  /** One item, in lower case. */
  noun: string
  blank: Omit<Trait<List>, 'name'>
  /** Takes more than a name from what was typed. */
  read?: (text: string) => Partial<Trait<List>>
  placeholder?: string
}>()
defineSlots<{ default: (item: { trait: Trait<List>; edit: Edit }) => unknown }>()
const campaign = useCampaign()

const add = (name: string): Promise<void> =>
  campaign.dispatch(addTrait, {
    personIds: row.ids,
    list,
    trait: { name, ...blank, ...read?.(name) } as unknown as Trait,
  })
const editor =
  (index: number): Edit =>
  (fields) =>
    campaign.dispatch(editTrait, { personIds: row.ids, list, index, fields })
</script>

<template>
  <section class="stack tight">
    <h3 class="eyebrow">{{ title }}</h3>
    <div v-for="(trait, index) in row.person[list]" :key="index" class="row nowrap tight">
      <UiField
        class="grow"
        :model-value="trait.name"
        :told-with="!('hidden' in trait && trait.hidden) && row.person.id"
        :label="`Name of the ${noun} ${trait.name}`"
        bare
        :save="(name) => editor(index)({ name })"
      />
      <slot :trait :edit="editor(index)" />
      <UiButton
        kind="quiet"
        :icon="X"
        :label="`Remove ${trait.name}`"
        @click="campaign.act(removeTrait, { personIds: row.ids, list, index })"
      />
    </div>
    <UiAdd :owner="row.person.id" :label="`New ${noun}`" :placeholder action="Add" :add />
  </section>
</template>
