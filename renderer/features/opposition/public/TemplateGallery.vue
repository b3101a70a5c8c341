<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { numberText } from '@shared/core/text/format'
import { deleteCrewTemplate } from '@shared/opposition/commands/templates'
import type { Quality } from '@shared/opposition/kinds'
import type { Squad } from '@shared/opposition/schema'
import { crewTemplatesOf, usualSquad } from '@shared/opposition/templates'
import { armsText, squadText } from '@shared/opposition/text'
import BacklinksButton from '@renderer/features/notes/public/BacklinksButton.vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { UiEmblem } from '@renderer/ui/emblems'

const { heads = null, quality = 'regular' } = defineProps<{
  /** Null for each template's usual size. */
  heads?: number | null
  quality?: Quality
}>()
defineEmits<{ pick: [squad: Squad] }>()
const campaign = useCampaign()

const tiles = computed(() =>
  crewTemplatesOf(campaign.state).map((template) => {
    const usual = usualSquad(template)
    return { template, squad: { ...usual, heads: heads ?? usual.heads, quality } }
  }),
)
</script>

<template>
  <ul class="plain gallery" aria-label="Templates">
    <li v-for="{ template, squad } in tiles" :key="template.id">
      <button
        type="button"
        class="tile"
        :aria-label="`Add ${squadText(campaign.state, squad)}`"
        @click="$emit('pick', squad)"
      >
        <span class="row nowrap">
          <UiEmblem :record="{ id: template.id, ...template.look }" :size="24" />
          <b class="truncate">{{ template.name }}</b>
          <span class="badge push">×{{ numberText(squad.heads) }}</span>
        </span>
        <span class="small muted summary">{{ template.summary }}</span>
        <span class="small truncate arms">{{ armsText(template, quality) }}</span>
      </button>
      <div v-if="campaign.state.crewTemplates.has(template.id)" class="row nowrap own">
        <BacklinksButton :id="template.id" :name="template.name" />
        <UiButton
          kind="quiet"
          :icon="Trash2"
          :label="`Delete the template ${template.name}`"
          @click="campaign.act(deleteCrewTemplate, { templateId: template.id })"
        />
      </div>
    </li>
  </ul>
</template>

<style scoped>
.gallery {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 8px;
  margin: 0;
}

li {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.tile {
  display: flex;
  flex-direction: column;
  align-items: stretch;
  gap: 3px;
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--sunken);
  color: var(--text);
  font: inherit;
  text-align: left;

  &:hover {
    border-color: var(--accent);
    background: var(--hover);
  }
}

.summary {
  flex: 1;
  max-height: 2lh;
  overflow: hidden;
  overflow-wrap: anywhere;
}

li:has(.own) .arms {
  margin-right: 46px;
}

.own {
  --control: 24px;
  gap: 0;
  position: absolute;
  right: 4px;
  bottom: 4px;
}
</style>
