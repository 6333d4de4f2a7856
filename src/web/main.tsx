import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import './styles/base.css';
import './styles/controls.css';
import './styles/display.css';
import './styles/page.css';
import './styles/start.css';
import './styles/table.css';
import './styles/party.css';
import './styles/dice-pad.css';
import './styles/feed.css';
import './styles/fairness.css';
import { ignoreStrayTaps } from './ui/double-tap.ts';
import { language } from './ui/language.ts';
import { theme } from './ui/preferences.tsx';

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

ignoreStrayTaps();
render(<App />, document.getElementById('app') as HTMLElement);
