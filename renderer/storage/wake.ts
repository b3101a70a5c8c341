// The browser starts its storage service at the first request. This one lets it start while our scripts load.
// Whatever goes wrong here goes wrong again, and is reported, when the database is opened.
indexedDB.databases().catch(() => {})
