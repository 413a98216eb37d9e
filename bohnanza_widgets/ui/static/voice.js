/** Speaks announcements, once it has been asked to. */
export class Voice {
  on = false;

  toggle() {
    this.on = !this.on && "speechSynthesis" in window;
    this.said = "";
    window.speechSynthesis?.cancel();
  }

  say(words, lang) {
    if (!this.on || !words || words === this.said) return;
    this.said = words;
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.lang = lang;
    // Some browsers' voices are online services. Take one that lives on this device, if there is one.
    utterance.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(lang));
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}
