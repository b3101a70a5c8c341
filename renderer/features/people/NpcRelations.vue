<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { relationsOf } from '@shared/people/contacts'
import type { Npc } from '@shared/people/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog, openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import RecordLink from '../emblems/public/RecordLink.vue'
import ContactButtons from './ContactButtons.vue'
import ContactDialog from './ContactDialog.vue'
import RelationBadge from './RelationBadge.vue'

const { npc } = defineProps<{ npc: Npc }>()
const campaign = useCampaign()
const contacts = computed(() =>
  relationsOf(campaign.state, npc.id).map((each) => ({ ...each, whoId: npc.id, name: npc.name })),
)
const strangers = computed(() =>
  activeCrews(campaign.state).filter(({ id }) => !contacts.value.some(({ crewId }) => crewId === id)),
)

const add = (event: Event): Promise<void> =>
  openMenu(
    event,
    strangers.value.map(({ id, name }) => ({
      label: name,
      run: () => openDialog(ContactDialog, { crewId: id, whoId: npc.id }),
    })),
  )
</script>

<template>
  <UiCard title="Friend or foe of">
    <template #actions>
      <UiButton :icon="Plus" :why="strangers.length === 0 && 'There is no other crew.'" @click="add"
        >Add a crew</UiButton
      >
    </template>
    <ul v-if="contacts.length > 0" class="stack tight plain">
      <li v-for="contact in contacts" :key="contact.id" class="row nowrap">
        <RecordLink :id="contact.crewId" class="grow" collection="crews" />
        <RelationBadge :relation="contact.relation" :secret="contact.hidden" />
        <ContactButtons :contact :name="`the relation to ${campaign.words.name(contact.crewId)}`" />
      </li>
    </ul>
    <p v-else class="muted">No crew knows them yet.</p>
  </UiCard>
</template>
