// The least that a saved, offline table of 36 buttons can be.

const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

const opening = indexedDB.open('bare');
opening.onupgradeneeded = () => opening.result.createObjectStore('state');
const database = await answerTo(opening);
const store = (mode) => database.transaction('state', mode).objectStore('state');
const state = (await answerTo(store('readonly').get('state'))) ?? Array(36).fill(false);

// Cards act as a finger lifts and buzzers as it lands, so the bench asks for one or the other.
const event = location.hash.slice(1) || 'pointerup';

for (const [index, isOn] of state.entries()) {
  const button = document.createElement('button');
  button.className = isOn ? 'card on' : 'card';
  button.textContent = index + 1;
  button.addEventListener(event, () => {
    state[index] = button.classList.toggle('on');
    store('readwrite').put(state, 'state');
  });
  document.body.append(button);
}

navigator.serviceWorker.register('sw.js');
