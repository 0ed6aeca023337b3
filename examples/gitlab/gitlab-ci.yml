# For a course's private repository, as .gitlab-ci.yml. Every push verifies the problems, and the manual job grades
# the class in submissions/. Both fill the pipeline's Tests tab.
# Set the CI/CD variable JUDGE_ARCHIVE_URL to the address of the judge's archive.
default:
  image: debian:12
  before_script:
    - apt-get update
    - apt-get install --yes curl ca-certificates g++ python3
    - curl --fail --silent --show-error --location --output /tmp/judge.tar.gz "$JUDGE_ARCHIVE_URL"
    - tar --extract --file /tmp/judge.tar.gz --directory /opt
    - ln --symbolic /opt/judge/bin/judge /usr/local/bin

verify:
  script:
    - judge verify --format junit > verify.xml
  artifacts:
    when: always
    reports:
      junit: verify.xml

grade:
  when: manual
  script:
    - judge grade submissions --out grades
  artifacts:
    when: always
    paths: [grades]
    reports:
      junit: grades/junit.xml
