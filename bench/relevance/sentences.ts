/** Model-written. The search was tuned on the first list only. */
export const SENTENCES = {
  tuning: [
    "I'm a teacher with no budget and I need something for {task}",
    '{task} for my small bakery',
    'I run a dental clinic and we are looking for help with {task}',
    'what is the best tool for {task} for a student who travels a lot?',
    'As a retired nurse with little patience for computers, I want {task}',
    'My manager asked me to find an app for {task} before the end of the week',
    'We are a family business selling furniture. Which {task} tool should we try?',
    'can anyone recommend {task} software, I work alone as a wedding photographer',
    'our charity has three volunteers and {task} takes up all of our time',
    'Freelance accountant here, after a reliable {task} tool that my clients will not hate',
    'I just moved to Berlin to start a company and could use {task} on a tight schedule',
    '{task} that a busy parent could learn over a weekend',
  ],
  'held out': [
    'hi, I own a bike shop in Leeds and wondered what people use for {task}',
    'I need {task} for a side project, nothing too complicated',
    "my sister is opening a yoga studio and she'd like some help with {task}",
    'Is there anything good for {task}? We are a team of five lawyers.',
    "as someone who isn't technical, how can I get started with {task}",
    'long-time farmer, first time with computers: {task} please',
  ],
};
