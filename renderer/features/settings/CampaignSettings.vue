<script setup lang="ts">
import { computed } from 'vue'
import { editCampaign } from '@shared/campaign/commands/campaign'
import { useCampaign } from '@renderer/stores/campaign'
import { optionsFrom } from '@renderer/ui/options'
import { setTheme, theme, THEME_LABELS } from '@renderer/ui/theme'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const THEMES = optionsFrom(THEME_LABELS)

const store = useCampaign()
const campaign = computed(() => store.state.campaign)
const edit = (fields: Parameters<typeof editCampaign.run>[1]): Promise<void> =>
  store.dispatch(editCampaign, fields)
</script>

<template>
  <div class="columns">
    <UiCard title="Campaign">
      <UiField :model-value="campaign.name" label="Campaign name" :save="(name) => edit({ name })" />
      <UiField
        :model-value="campaign.currency"
        label="Currency sign"
        :hint="`Amounts look like ${store.words.money(123_456)}. The default is $.`"
        :save="(currency) => edit({ currency })"
      />
      <GmNotes :model-value="campaign.notes" :save="(notes) => edit({ notes })" />
    </UiCard>
    <UiCard title="This computer">
      <UiSelect :model-value="theme" label="Theme" :options="THEMES" :save="setTheme" />
    </UiCard>
  </div>
</template>
